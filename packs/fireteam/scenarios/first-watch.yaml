scenarios:
  first-watch:
    name: { en: First Watch, fr: Premier tour de garde }
    summary:
      en: "Two units of dwarves guard a well against raiding orcs, with a hint as each rule comes up."
      fr: "Deux unités de nains gardent un puits contre un raid d’orques, avec un conseil à chaque nouvelle règle."
    minutes: 10
    lesson: true
    settings: { turns: 4, initiative: first }
    tips:
      - on: choose
        fromTurn: 1
        rule: F2
        text:
          en: "You and the enemy take turns to activate one unit. Tap any of your Musketeers."
          fr: "L’ennemi et vous activez une unité à tour de rôle. Touchez l’un de vos Mousquetaires."
      - on: order
        fromTurn: 1
        rule: F7
        text:
          en: "Drag any figure to move its whole unit, or tap a ringed enemy to attack. The orcs are still far off: put the Musketeers on alert, and send the Shieldbearers to the well."
          fr: "Faites glisser une figurine pour déplacer toute son unité, ou touchez un ennemi cerclé pour attaquer. Les orques sont encore loin : mettez les Mousquetaires en alerte, et envoyez les Porte-boucliers au puits."
      - on: react
        fromTurn: 1
        rule: F8
        text:
          en: "This is what you waited for: your unit acts in the middle of the enemy’s move. To fire for another unit, its leader must first roll 10 or more."
          fr: "C’est ce que vous attendiez : votre unité agit en plein mouvement ennemi. Pour tirer au profit d’une autre unité, son meneur doit d’abord faire 10 ou plus."
      - on: attacks
        fromTurn: 1
        rule: F1
        text:
          en: "3k2 means roll three dice and keep the best two. In the log, kept dice are ticked. An attack kills if it beats the Defence roll."
          fr: "3k2 veut dire : lancez trois dés, gardez les deux meilleurs. Dans le journal, les dés gardés sont cochés. Une attaque tue si elle dépasse le jet de Défense."
      - on: order
        fromTurn: 2
        rule: F4
        text:
          en: "Figures can attack singly, or in pairs and threes that add a kept die each. Tap an enemy to compare: teams pay against tough targets. A unit’s alert ends when you activate it, so activate it last."
          fr: "Les figurines attaquent une par une, ou par deux ou trois, chaque soutien ajoutant un dé gardé. Touchez un ennemi pour comparer : les équipes paient contre une cible coriace. L’alerte d’une unité cesse quand vous l’activez : activez-la en dernier."
      - on: order
        fromTurn: 3
        rule: F3
        text:
          en: "The dashed ring is the leader’s control. A figure outside it attacks worse, and cannot go on alert."
          fr: "Le cercle en tirets est le rayon de contrôle du meneur. Hors de lui, une figurine attaque moins bien, et ne peut pas se mettre en alerte."
      - on: routTest
        fromTurn: 1
        rule: F3
        text:
          en: "A unit that loses its leader, or falls to half its figures, must pass a Mental test or flee."
          fr: "Une unité qui perd son meneur, ou tombe à la moitié de ses figurines, doit réussir un test de Mental ou fuir."
    table:
      width: 32
      depth: 22
      ground: grass
      terrain:
        - { kind: road, area: [[0, 11], [10, 10], [20, 11.5], [32, 10], [32, 12.5], [20, 14], [10, 12.5], [0, 13.5]] }
        - { kind: wood, area: [[27.5, 5], [27, 7], [25, 8.5], [23, 8.5], [22, 6], [21.5, 4], [23, 1.5], [25, 1.5], [26.5, 3]] }
        - { kind: crops, cover: light, rough: false, area: [[2, 15.5], [10, 15.5], [10, 20.5], [2, 20.5]] }
        - { kind: building, area: [[1.5, 1], [6, 1], [6, 3.5], [1.5, 3.5]] }
        - { kind: scrub, area: [[23.5, 20.5], [21.5, 20.5], [20, 20], [19.5, 18.5], [20, 17.5], [21.5, 16.5], [23, 16.5], [24.5, 18], [24.5, 19]] }
        - { kind: wall, wall: [[7.5, 4], [8, 7], [7.5, 10]] }
    objectives:
      - { name: { en: The well, fr: Le puits }, at: [14, 12], look: well }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: "#1f5fb0"
        army: dwarves
        units:
          - { id: musketeers, unit: musketeers, at: [5, 7], facing: east }
          - { id: shieldbearers, unit: shieldbearers, at: [6, 16], facing: east }
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        units:
          - { id: warriors, unit: orcWarriors, at: [30.5, 17], facing: west }
          - { id: marauders, unit: marauders, at: [30.5, 9.5], facing: west }
          - { id: savages, unit: wildOrcs, at: [30.5, 3.5], facing: west }
