scenarios:
  siege:
    name: { en: The siege of Harrowgate, fr: Le siège de Porteherse }
    summary:
      en: The garrison has walls and one day’s bread. The horde has numbers, and no patience. For a d20 game.
      fr: La garnison a des murs et du pain pour un jour. La horde a le nombre, et aucune patience. Pour un jeu au d20.
    minutes: 120
    sides:
      - id: garrison
        name: { en: The garrison, fr: La garnison }
        colour: '#2f5da8'
        general: { en: Castellan Maud, fr: La châtelaine Mahaut }
        artOfWar: 4
        temper: steady
        size: 4
        morale: trained
        walls: 4
        supplies: 1
      - id: horde
        name: { en: The Ashen Horde, fr: La Horde de cendre }
        colour: '#a8322a'
        general: { en: Gorrak One-Tusk, fr: Gorrak Brèchedent }
        artOfWar: 5
        temper: bold
        size: 5
        morale: trained
        difficulty: 17
        troops: orcs
    party:
      - { name: Brannoc, sense: 5, health: 28, armour: true, figure: knight }
      - { name: Ysolde, sense: 4, health: 20, figure: archer }
      - { name: Tamsin, sense: 1, health: 14, figure: mage }
      - { name: Pell, sense: 3, health: 18, figure: rogue }
    opportunities: [cut-supplies, giant, rain-of-fire, standard, catapults, guard-supplies, breach, sappers]
