scenarios:
  first-blood:
    name: { en: First Blood, fr: Premier sang }
    summary:
      en: Two patrols meet at an olive grove. Three units a side, with a hint as each rule comes up.
      fr: Deux patrouilles se croisent près d’une oliveraie. Trois unités par camp, et un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings:
      ownHands: visible
      openingCards: 0
      turnCards: 2
      bidsFromTurn: 2
      momentumFromTurn: 3
      turns: 4
      breakPercent: 100
    table:
      width: 36
      depth: 24
      ground: steppe
      terrain:
        - { kind: road, area: [[15.5, 0], [18, 0], [18.5, 8], [20.5, 15], [21, 24], [18.5, 24], [18, 15.5], [16, 8.5]] }
        - kind: grove
          name: { en: Olive grove, fr: Oliveraie }
          area: [[29, 5], [33, 4], [35, 7], [34.5, 12], [31, 13], [29, 10]]
        - { kind: rocks, area: [[1.5, 9], [4, 7.5], [6, 9.5], [5.5, 13], [2.5, 13.5]] }
        - { kind: building, area: [[3, 1.5], [7, 1.5], [7, 4.5], [3, 4.5]] }
        - { kind: crops, area: [[28, 19], [34.5, 18], [35, 22.5], [28.5, 23]] }
    sides:
      - id: franks
        name: { en: Franks, fr: Francs }
        colour: '#27509b'
        units:
          - { id: knights, card: 101, quality: veterans, at: [11, 18], facing: north }
          - { id: spearmen, card: 102, quality: warriors, at: [18, 16], facing: north }
          - { id: archers, card: 103, quality: warriors, at: [24.5, 17], facing: north }
      - id: saracens
        name: { en: Saracens, fr: Sarrasins }
        colour: '#c2701c'
        units:
          - { id: ghazis, card: 120, quality: warriors, at: [11, 8], facing: south }
          - { id: lancers, card: 115, quality: warriors, at: [18, 6], facing: south }
          - { id: light-foot, card: 117, quality: militia, at: [24.5, 7], facing: south }
    tips:
      - on: choose
        rule: A2
        text:
          en: Each unit is a hand of cards, shown by the marks on its label. The cards are its dice, its speed and its nerve. Rout more units than you lose in four turns to win. Start with your Knights.
          fr: Chaque unité est une main de cartes, figurée par les marques de son étiquette. Ces cartes sont ses dés, sa vitesse et son courage. Pour gagner, mettez en déroute en quatre tours plus d’unités que vous n’en perdez. Commencez par vos Chevaliers.
      - on: act
        rule: A9
        text:
          en: Tap an enemy to plan an attack, then tap it again to go. To move without attacking, drag the unit.
          fr: Touchez un ennemi pour préparer une attaque, puis touchez-le de nouveau pour la lancer. Pour un simple déplacement, faites glisser l’unité.
      - on: rolls
        rule: A15
        text:
          en: Every icon in the hand is a die. Green dice hit on 3+, blue on 4+ and red on 5+. In a melee both sides roll, and only the loser takes hits.
          fr: Chaque icône de la main donne un dé. Les verts touchent sur 3+, les bleus sur 4+ et les rouges sur 5+. En mêlée les deux camps lancent, et seul le perdant subit les touches.
      - on: morale
        rule: A22
        text:
          en: Hits cost cards, green ones first, and their morale icons go with them. A unit that cannot show enough routs. Strike a worn unit again, from the flank if you can.
          fr: Les touches coûtent des cartes, les vertes d’abord, et leurs icônes de moral partent avec elles. Une unité qui n’en montre pas assez déroute. Frappez de nouveau une unité usée, de flanc si possible.
      - on: reserves
        rule: A16
        text:
          en: A unit that reserves its attack waits for a friend to attack the same enemy, and then adds its dice. If none does this turn, the attack is lost.
          fr: Une unité qui réserve son attaque attend qu’une unité amie attaque le même ennemi, et ajoute alors ses dés. Si aucune ne le fait ce tour-ci, l’attaque est perdue.
      - on: reinforce
        rule: A11
        text:
          en: Your commander has drawn cards. Give them to units as fresh strength, or keep one to bid for the first move of the next turn.
          fr: Votre commandant a pioché des cartes. Donnez-les à des unités pour leur rendre des forces, ou gardez-en une pour enchérir au début du prochain tour.
      - on: bid
        rule: A8
        text:
          en: Both sides bid in secret. More shooting and melee icons goes first, and only the winner’s cards are spent. You may bid nothing.
          fr: Les deux camps enchérissent en secret. Celui qui montre le plus d’icônes de tir et de mêlée commence, et lui seul dépense ses cartes. Vous pouvez ne rien miser.
      - on: momentum
        rule: A10
        text:
          en: The enemy is next, unless another of your units pays cards to keep the momentum. That is worth it only to finish a unit before it can act.
          fr: C’est à l’ennemi, sauf si une autre de vos unités paie en cartes pour garder l’élan. Cela ne vaut la peine que pour achever une unité avant qu’elle n’agisse.
