# An attribute is a list of effects: at one of the rules' points, when some conditions hold, add a number.
# The author names the first eight, and defines only the guard (C18).
abilities:
  heavy:
    name: { en: Heavy, fr: Lourds }
    effects:
      - { at: enemyAllowance, when: [charge, front], add: -1 }
  protected:
    name: { en: Protected, fr: Protégés }
    effects:
      - { at: enemyAllowance, when: [shooting], add: -1 }
  guard:
    name: { en: Guard, fr: Garde }
    effects:
      - { at: poolDice, add: 2 }
  archers:
    name: { en: Archers, fr: Archers }
    effects:
      - { at: bows, add: 1 }
  mixedArchers:
    name: { en: Mixed Archers, fr: Mixte archers }
    effects:
      - { at: bows, add: 1 }
      - { at: range, add: -4 }
  pikemen:
    name: { en: Pikemen, fr: Piquiers }
    effects:
      - { at: enemyAllowance, when: [melee, front, close], add: -1 }
  fierce:
    name: { en: Fierce, fr: Féroces }
    effects:
      - { at: allowance, when: [melee], add: 1 }
  bigBrutes:
    name: { en: Big Brutes, fr: Gros balèzes }
    effects:
      - { at: allowance, when: [melee], add: 1 }
  mounted:
    name: { en: Mounted, fr: Montés }
    effects:
      - { at: mounted, add: 1 }
      - { at: move, add: 4 }
      - { at: pursuit, add: 1 }
  swift:
    name: { en: Swift, fr: Véloces }
    effects:
      - { at: move, add: 4 }
      - { at: pursuit, add: 1 }
  lances:
    name: { en: Lances, fr: Lances }
    effects:
      - { at: fatigueDealt, when: [charge, fresh], add: 1 }
  feignedFlight:
    name: { en: Feigned Flight, fr: Fuite simulée }
    effects:
      - { at: feignsFlight, when: [charge, front], add: 1 }
