scenarios:
  first-command:
    name: { en: First Command, fr: Premier commandement }
    summary:
      en: A lamp-lit patrol meets the dead at the old mill. Five figures a side, and a hint as each rule comes up.
      fr: Une patrouille de la Ligue rencontre les morts au vieux moulin. Cinq figurines par camp, et un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings:
      turns: 5
      firstPlayer: first
      rearrange: false
      mostSummoned: 2
    table:
      width: 30
      depth: 21
      ground: grass
      terrain:
        - { kind: road, area: [[0, 5.5], [10, 6], [20, 8], [30, 8], [30, 10], [19.75, 10], [9.75, 8], [0, 7.5]] }
        - { kind: building, area: [[13, 0.75], [16.5, 0.75], [16.5, 3.75], [13, 3.75]] }
        - { kind: crops, area: [[18, 1], [24, 1], [24, 5.5], [18, 5]] }
        - { kind: wood, area: [[19, 12.5], [18.75, 13.5], [17, 14.25], [15.5, 13.5], [14.75, 12.5], [15.5, 11.25], [17.25, 11], [18.25, 11.5]] }
        - { kind: pond, area: [[5.5, 18], [5.25, 19], [3.25, 19.75], [1.75, 19], [1.5, 18], [1.75, 17], [3.25, 16.5], [5.25, 16.75]] }
        - { kind: hedge, wall: [[8, 1], [8.5, 5]] }
        - { kind: ruin, area: [[25, 16.5], [28.5, 16.5], [28.5, 19.5], [25, 19.5]] }
    sides:
      - id: league
        name: { en: The League, fr: La Ligue }
        colour: '#27509b'
        faction: lantern
        zone: [[1, 1], [14, 1], [14, 20], [1, 20]]
        facing: east
        band:
          - { figure: lampwright, at: [3, 6] }
          - { figure: marshal, at: [8, 13] }
          - { figure: guardsman, at: [7, 7] }
          - { figure: arbalester, at: [5.5, 10] }
          - { figure: lancer, at: [12.5, 18.5] }
      - id: choir
        name: { en: The Choir, fr: Le Chœur }
        colour: '#b3321f'
        faction: ossuary
        zone: [[19, 1], [29, 1], [29, 20], [19, 20]]
        facing: west
        band:
          - { figure: boneCantor, at: [27.5, 10] }
          - { figure: shambler, at: [23.5, 9] }
          - { figure: rattler, at: [22.5, 6.5] }
          - { figure: rattler, at: [23, 12] }
          - { figure: rattler, at: [21, 17.5] }
    tips:
      - on: mover
        rule: M3
        text:
          en: 'The dashed line is the reach of your command: 12″ round your mage, and further round the Marshal. The Lancer is in command only because the Marshal passes it on. Move every figure that you want to, and then they attack.'
          fr: 'Le pointillé marque la portée de votre commandement : 12″ autour du mage, et plus loin autour du Maréchal. Le Lancier n’est commandé que parce que le Maréchal relaie les ordres. Déplacez toutes les figurines que vous voulez ; elles attaqueront ensuite.'
      - on: move
        rule: M4
        text:
          en: 'Tap an enemy to charge it or get a shot, or tap the ground. The outer outline is a run, which costs the attack. Anyone whom the move would leave out of command is ringed in orange.'
          fr: 'Touchez un ennemi pour le charger ou le viser, ou touchez le sol. Le contour extérieur est une course, qui coûte l’attaque. Ceux que le mouvement laisserait hors commandement sont cerclés d’orange.'
      - on: attack
        rule: M6
        text:
          en: 'An attack hits if two dice plus Attack reach the Defence. Your mage also tries one power a turn: tap an enemy or a friend to see which will reach.'
          fr: 'Une attaque touche si deux dés plus l’Attaque atteignent la Défense. Votre mage tente aussi un pouvoir par tour : touchez un ennemi ou un allié pour voir lesquels portent.'
      - on: astray
        rule: M3
        text:
          en: 'That figure began its turn out of command. It cannot attack, and may only walk toward its mage at half speed.'
          fr: 'Cette figurine a commencé son tour hors commandement. Elle ne peut pas attaquer, et seulement se rapprocher de son mage à demi-vitesse.'
      - on: mover
        fromTurn: 2
        rule: M6
        text:
          en: 'Whoever loses their mage loses at once. Keep a figure between yours and the enemy, and watch for a way through to theirs.'
          fr: 'Qui perd son mage perd aussitôt. Gardez une figurine entre le vôtre et l’ennemi, et guettez un passage vers le sien.'
