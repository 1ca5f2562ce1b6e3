scenarios:
  first-charge:
    name: { en: The First Charge, fr: La première charge }
    summary:
      en: Winged hussars meet a Swedish foraging party. Three units a side, with a hint as each rule comes up.
      fr: Des hussards ailés tombent sur des fourrageurs suédois. Trois unités par camp, et un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings: { turns: 4, rearrange: false }
    tips:
      - on: bid
        fromTurn: 1
        rule: B2
        text:
          en: You score for enemy losses, and for holding the wagons in the middle. Your colonel has a few command points each turn. Bid none for now, and keep them for orders.
          fr: Vous marquez pour les pertes ennemies, et en tenant le fourrage, au centre. Votre colonel a quelques points de commandement par tour. Ne misez rien pour l’instant, et gardez-les pour les ordres.
      - on: orders
        fromTurn: 1
        rule: B5
        text:
          en: "Every unit starts on Move, and an order stands until you pay to change it. The enemy is still far off, so let the orders stand."
          fr: "Toutes les unités commencent en Mouvement, et un ordre vaut tant qu’on ne paie pas pour le changer. L’ennemi est encore loin : gardez les ordres."
      - on: choose
        fromTurn: 1
        rule: B8
        text:
          en: "Drag your horse forward, but stop 10 to 20 cm from the enemy. A charge needs 10 cm of open ground to gain its impetus."
          fr: "Faites avancer votre cavalerie, mais arrêtez-la entre 10 et 20 cm de l’ennemi. Il faut 10 cm à découvert pour qu’une charge ait son impetus."
      - on: orders
        fromTurn: 2
        rule: B4
        text:
          en: "Pick Charge and tap your horse: it is the only way into melee. Then pick Defend and tap the haiduks, so that they fire first. The enemy sees only the backs of your counters."
          fr: "Choisissez Charge et touchez votre cavalerie : c’est le seul moyen d’engager une mêlée. Puis choisissez Défense et touchez les haïdouks, pour qu’ils tirent les premiers. L’ennemi ne voit que le dos de vos pions."
      - on: move
        fromTurn: 2
        rule: B7
        text:
          en: With a Charge order, tap an enemy to see your odds, and again to go. Pikes blunt a charge from the front, so aim at the horse.
          fr: Sous un ordre de Charge, touchez un ennemi pour voir vos chances, puis de nouveau pour partir. Les piques brisent une charge de face, alors visez la cavalerie.
      - on: counter
        fromTurn: 1
        rule: B4
        text:
          en: A counter-charge meets the enemy half way. From under 20 cm, that leaves neither side room for impetus.
          fr: Une contre-charge rejoint l’ennemi à mi-chemin. À moins de 20 cm, aucun des deux n’a alors assez d’élan pour son impetus.
      - on: stage
        fromTurn: 1
        rule: B7
        text:
          en: Both sides fight at once, step by step, and nobody falls until a step ends. Low dice are good.
          fr: Les deux camps combattent en même temps, étape par étape, et nul ne tombe avant la fin de l’étape. Il faut faire bas aux dés.
      - on: shaken
        fromTurn: 1
        rule: B3
        text:
          en: Disorder and flight lose a unit its order. Next turn it will take a point to reorganise or rally it, and another to give it a new one.
          fr: Le désordre et la fuite font perdre son ordre à une unité. Au tour suivant, il faudra un point pour la réorganiser ou la rallier, et un autre pour lui en donner un nouveau.
    table:
      width: 84
      depth: 66
      ground: grass
      terrain:
        - { kind: road, area: [[61, 0], [66, 0], [65, 24], [68, 46], [67, 66], [62, 66], [63, 46], [60, 24]] }
        - { kind: wood, area: [[2, 24], [7, 20], [12, 22], [14, 29], [13, 37], [8, 42], [3, 40], [1, 32]] }
        - { kind: crops, area: [[70, 44], [82, 44], [82, 60], [71, 60]] }
        - { kind: building, area: [[70, 24], [80, 24], [80, 31], [70, 31]] }
    objectives:
      - { name: { en: The forage wagons, fr: Le fourrage }, at: [54, 33], look: camp }
    sides:
      - id: poles
        name: { en: Poles, fr: Polonais }
        colour: "#b3261e"
        list: polish
        units:
          - { id: hussars, unit: plHussars, at: [26, 60], facing: north }
          - { id: pancerni, unit: plPancerni, at: [42, 60], facing: north }
          - { id: haiduks, unit: plHaiduks, at: [59, 56], facing: north }
          - { id: colonel, unit: plColonel, at: [53, 62], facing: north }
      - id: swedes
        name: { en: Swedes, fr: Suédois }
        colour: "#1f5fb0"
        list: swedish
        units:
          - { id: reiters, unit: swReiters, at: [26, 6], facing: south }
          - { id: dragoons, unit: swDragoons, at: [42, 6], facing: south }
          - { id: pikes, unit: swPikeAndShot, at: [58, 7], facing: south }
          - { id: swedish-colonel, unit: swColonel, at: [70, 5], facing: south }
