abilities:
  screens:
    name: { en: Screens, fr: Écrans }
    effects:
      - { at: hitsTaken, when: [shooting, fromFront], add: -2 }
  fireControl:
    name: { en: Fire Control, fr: Conduite de tir }
    effects:
      - { at: shootNeed, when: [notMoved], add: -1 }
  torpedoes:
    name: { en: Torpedoes, fr: Torpilles }
    effects:
      - { at: shootDice, when: [closeRange], add: 3 }
  pointDefence:
    name: { en: Point Defence, fr: Défense rapprochée }
    effects:
      - { at: meleeDice, when: [defending], add: 3 }
  engineRun:
    name: { en: Engine Run, fr: Passe sur les moteurs }
    effects:
      - { at: meleeHits, when: [onFlank], add: 3 }
  jinking:
    name: { en: Jinking, fr: Esquives }
    effects:
      - { at: hitsTaken, when: [shooting, moved], add: -2 }
  linkedFire:
    name: { en: Linked Fire, fr: Tirs couplés }
    effects:
      - { at: shootHits, when: [joint], add: 2 }
  afterburn:
    name: { en: Afterburn, fr: Postcombustion }
    effects:
      - { at: moves, add: 1 }
  bulkheads:
    name: { en: Bulkheads, fr: Cloisons étanches }
    effects:
      - { at: shields, add: 1 }
  hiveMind:
    name: { en: One Mind, fr: Esprit de ruche }
    effects:
      - { at: morale, add: 2 }
      - { at: routCards, add: -1 }
  acid:
    name: { en: Acid, fr: Acide }
    effects:
      - { at: enemyShields, add: -1 }
      - { at: shootHits, add: 1 }
  ambush:
    name: { en: Silent Running, fr: Marche silencieuse }
    effects:
      - { at: shootDice, when: [inCover], add: 3 }
