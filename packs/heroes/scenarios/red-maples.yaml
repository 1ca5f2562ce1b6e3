scenarios:
  red-maples:
    name: { en: The pass of red maples, fr: Le col des érables rouges }
    summary:
      en: Storm a mountain fort before the rice runs out. For a roll-and-keep game with glory.
      fr: Enlevez un fort de montagne avant que le riz ne manque. Pour un jeu à lancer et garder, avec de la gloire.
    minutes: 120
    settings:
      testDice: 3
      testSides: 10
      skillAdds: dice
      explosions: 2
      usualSkill: 2
      difficulty: 25
      rearDifficulty: 20
      standoff: 3
      tiredness: 3
      tide: 3
      scoreWorth: 2
      hindrance: 1
      experience: 2
    sides:
      - id: heron
        name: { en: The Heron clan, fr: Le clan du Héron }
        colour: '#2a7f8f'
        general: { en: Lady Suzume, fr: Dame Suzume }
        artOfWar: 3
        temper: bold
        size: 5
        morale: hardened
        supplies: 1
      - id: boar
        name: { en: The Boar clan, fr: Le clan du Sanglier }
        colour: '#b0561c'
        general: { en: Lord Genzo, fr: Le seigneur Genzo }
        artOfWar: 2
        temper: wary
        size: 3
        morale: trained
        difficulty: 30
        walls: 4
    party:
      - { name: Kaede, sense: 3, health: 26, armour: true, figure: duellist }
      - { name: Isamu, sense: 2, health: 30, figure: brute }
      - { name: Haru, sense: 1, health: 20, figure: priest }
      - { name: Rin, sense: 2, health: 22, figure: archer }
    opportunities: [war-fan, champion, postern, standard, messenger, guard-supplies]
