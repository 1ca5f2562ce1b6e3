scenarios:
  barrow-road:
    name: { en: The barrow road, fr: La route des tertres }
    summary:
      en: The dead do not tire, so the clans must win quickly. For a 2d6 game with wound levels.
      fr: Les morts ne se fatiguent pas, et les clans doivent vaincre vite. Pour un jeu à 2d6 et à niveaux de blessure.
    minutes: 90
    settings:
      testDice: 2
      testSides: 6
      skillAdds: points
      explosions: 0
      usualSkill: 1
      difficulty: 9
      rearDifficulty: 7
      standoff: 1
      tiredness: 1
      tide: 1
      scoreWorth: 1
      hindrance: 1
      health: woundLevels
      experience: 2
    sides:
      - id: clans
        name: { en: The hill clans, fr: Les clans des collines }
        colour: '#2f7a4a'
        general: { en: Thane Orla, fr: La thane Orla }
        artOfWar: 3
        temper: bold
        size: 4
        morale: hardened
        troops: dwarves
      - id: dead
        name: { en: The barrow host, fr: L’ost des tertres }
        colour: '#5d4a8a'
        general: { en: The Hollow King, fr: Le Roi creux }
        artOfWar: 1
        temper: steady
        size: 4
        morale: hardened
        difficulty: 10
        tireless: true
        troops: undead
    party:
      - { name: Dagna, sense: 2, health: 5, armour: true, figure: dwarf }
      - { name: Corwin, sense: 1, figure: priest }
      - { name: Wren, sense: 1, figure: archer }
    opportunities: [necromancer, giant, standard, wounded-ally, bridge, champion]
