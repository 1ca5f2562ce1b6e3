# Our own (W20): for a band that means to close and strike.
lists:
  ember:
    name: { en: Lore of Embers, fr: Savoir des braises }
    spells: [fireDart, redIron, chokingSmoke, furnaceBreath, hotBlood, slagHeap]

spells:
  fireDart:
    name: { en: Fire Dart, fr: Dard de feu }
    type: attack
    oneStick: true
    effects:
      - { do: strike, by: 2 }
  redIron:
    name: { en: Red Iron, fr: Fer rouge }
    type: buff
    effects:
      - { do: combat, by: 1 }
  chokingSmoke:
    name: { en: Choking Smoke, fr: Fumée âcre }
    type: debuff
    effects:
      - { do: combat, by: -1, at: [1, 2] }
      - { do: combat, by: -2, at: 3 }
  furnaceBreath:
    name: { en: Furnace Breath, fr: Souffle de forge }
    type: control
    effects:
      - { do: push }
  hotBlood:
    name: { en: Hot Blood, fr: Sang bouillant }
    type: buff
    effects:
      - { do: give, rules: berserk }
      - { do: give, rules: savage, at: [2, 3] }
      - { do: give, rules: combatMaster, at: 3 }
  slagHeap:
    name: { en: Slag Heap, fr: Amas de scories }
    type: control
    lasts: 3
    effects:
      - { do: terrain, terrain: rocks }
