# The six spells of W18, under names of our own.
lists:
  barrow:
    name: { en: Lore of the Barrow, fr: Savoir du tertre }
    spells: [leechLight, secondMuster, oldBones, creepingBlight, callTheBuried, hungryBlades]

spells:
  leechLight:
    name: { en: Leech Light, fr: Lueur sangsue }
    type: attack
    effects:
      - { do: strike, rules: drain }
  secondMuster:
    name: { en: Second Muster, fr: Second appel }
    type: control
    effects:
      - { do: raise, figure: risenDead }
  oldBones:
    name: { en: Old Bones, fr: Vieux os }
    type: buff
    only: undead
    effects:
      - { do: quality, by: 1 }
      - { do: combat, by: 1, at: [2, 3] }
      - { do: give, rules: savage, at: 3 }
  creepingBlight:
    name: { en: Creeping Blight, fr: Lèpre rampante }
    type: debuff
    lasts: battle
    effects:
      - { do: move, by: -1, at: 1 }
      - { do: quality, by: -1, at: 2 }
      - { do: quality, by: -2, at: 3 }
  callTheBuried:
    name: { en: Call the Buried, fr: Appel des ensevelis }
    type: control
    effects:
      - { do: summon, kind: undead }
  hungryBlades:
    name: { en: Hungry Blades, fr: Lames affamées }
    type: buff
    effects:
      - { do: give, rules: assassin }
