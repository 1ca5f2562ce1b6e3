abilities:
  rakingFire:
    name: { en: Raking Fire, fr: Tir en enfilade }
    effects:
      - { at: shootHits, when: [onFlank], add: 3 }
  doubleShot:
    name: { en: Double Shot, fr: Double charge }
    effects:
      - { at: shootDice, when: [closeRange], add: 3 }
  heartOfOak:
    name: { en: Heart of Oak, fr: Cœur de chêne }
    effects:
      - { at: hitsTaken, when: [shooting], add: -1 }
  lineAhead:
    name: { en: Line Ahead, fr: Ligne de file }
    effects:
      - { at: shootHits, when: [joint], add: 2 }
  longGuns:
    name: { en: Long Guns, fr: Canons longs }
    effects:
      - { at: range, add: 3 }
  boarders:
    name: { en: Boarders Away, fr: À l’abordage }
    effects:
      - { at: meleeDice, when: [charging], add: 3 }
  netting:
    name: { en: Boarding Nets, fr: Filets d’abordage }
    effects:
      - { at: meleeDice, when: [defending], add: 2 }
  sweeps:
    name: { en: Sweeps, fr: Avirons }
    effects:
      - { at: leaveCards, add: -1 }
  studdingSails:
    name: { en: Studding Sails, fr: Bonnettes }
    effects:
      - { at: moveLength, add: 1 }
      - { at: moveCap, add: 1 }
  nailedColours:
    name: { en: Colours Nailed, fr: Pavillon cloué }
    effects:
      - { at: morale, add: 3 }
  carpenters:
    name: { en: Carpenters, fr: Charpentiers }
    effects:
      - { at: shields, add: 1 }
  grape:
    name: { en: Grapeshot, fr: Mitraille }
    effects:
      - { at: enemyMorale, when: [closeRange], add: -2 }
