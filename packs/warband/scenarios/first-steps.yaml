figures:
  raider:
    name: { en: Raider, fr: Pillard }
    quality: 4
    combat: 3
    rules: [heavyArmour]
    look: { body: orc, weapon: sword, shield: round, head: helmet }

bands:
  patrol:
    name: { en: A Warden Patrol, fr: Une patrouille de la Marche }
    summary:
      en: A captain and three soldiers.
      fr: Un capitaine et trois soldats.
    figures:
      - { figure: wardenCaptain }
      - { figure: spearman, count: 2 }
      - { figure: crossbowman }
  foragers:
    name: { en: Redtusk Foragers, fr: Des maraudeurs Croc-Rouge }
    summary:
      en: Three orcs and a goblin, with nobody in charge.
      fr: Trois orques et un gobelin, sans personne pour commander.
    figures:
      - { figure: raider, count: 2 }
      - { figure: berserker }
      - { figure: cutpurse }

scenarios:
  first-steps:
    name: { en: First Steps, fr: Premiers pas }
    summary:
      en: A patrol catches foragers at the toll house. Four figures a side, with a hint as each rule comes up.
      fr: Une patrouille surprend des maraudeurs au péage. Quatre figurines par camp, et un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings:
      rearrange: false
      turns: 8
    table:
      width: 60
      depth: 42
      ground: grass
      terrain:
        - { kind: road, area: [[23, 0], [24, 9.5], [28, 19.5], [31, 30.5], [31, 42], [35, 42], [35, 29.5], [32, 18.5], [28, 8.5], [27, 0]] }
        - kind: wood
          name: { en: Hazel copse, fr: Coudraie }
          area: [[13, 15.5], [11.5, 21], [7.5, 23], [4.5, 24], [2, 19], [2, 12.5], [4.5, 9], [8, 9], [12, 11]]
        - { kind: pond, area: [[58, 27], [56.5, 29.5], [53.5, 30], [51.5, 29.5], [50, 26.5], [52, 25], [54, 24], [57, 25]] }
        - { kind: crops, area: [[3, 32], [15, 31], [16, 39.5], [3.5, 40]] }
        - kind: building
          name: { en: Toll house, fr: Péage }
          area: [[47, 3], [56, 3], [56, 9], [47, 9]]
        - { kind: hedge, wall: [[44, 13], [50, 13.5], [57, 12.5]] }
    sides:
      - id: wardens
        name: { en: Wardens, fr: Gardes }
        colour: '#27509b'
        band: patrol
        zone: [[18, 30], [46, 30], [46, 41], [18, 41]]
        facing: north
        at: [[32, 38], [28, 33], [35, 33], [41, 35]]
      - id: raiders
        name: { en: Raiders, fr: Pillards }
        colour: '#b3321f'
        band: foragers
        zone: [[14, 1], [44, 1], [44, 12], [14, 12]]
        facing: south
        at: [[25, 9], [32, 8], [19, 6], [39, 6]]
    tips:
      - on: choose
        rule: W2
        text:
          en: Your figures act one at a time, each once a turn, until bad dice hand the turn to the enemy. Remove three of the four raiders to win. Start with a Spearman.
          fr: Vos figurines agissent une à une, une fois par tour, jusqu’à ce qu’un mauvais jet rende la main à l’ennemi. Pour gagner, éliminez trois des quatre pillards. Commencez par un Lancier.
      - on: dice
        rule: W2
        text:
          en: Each die that succeeds is an action, but two failures end your whole turn. One die is always safe. Be careful while other figures are waiting, and roll three for the last, who has nothing to lose.
          fr: Chaque dé réussi donne une action, mais deux échecs mettent fin à tout votre tour. Un seul dé est sans risque. Restez prudent tant que d’autres figurines attendent, et lancez-en trois pour la dernière, qui n’a rien à perdre.
      - on: act
        rule: W3
        text:
          en: An action is a move or an attack. Tap an enemy to plan an attack, then tap it again to go, or drag the figure to move it. Stay within a Long stick of your Captain, who adds 1 to your activation dice.
          fr: Une action est un déplacement ou une attaque. Touchez un ennemi pour préparer une attaque, puis de nouveau pour la lancer, ou faites glisser la figurine. Restez à une Longue de votre Capitaine, qui ajoute 1 à vos dés d’activation.
      - on: turnover
        rule: W2
        text:
          en: Two failures, and the turn passes, whoever was still waiting. That is the gamble of the whole game. Make your safe rolls first, then the risks that matter most.
          fr: Deux échecs, et la main passe, tant pis pour ceux qui attendaient. Tout le jeu tient dans ce pari. Faites d’abord les jets sûrs, puis les risques qui comptent le plus.
      - on: clash
        rule: W5
        text:
          en: Each side rolls a die and adds its Combat. The loser of a melee recoils or falls, and dies if doubled. Bring a second figure into contact before you strike, and the enemy is at −1.
          fr: Chacun lance un dé et ajoute son Combat. Le perdant d’une mêlée recule ou tombe, et meurt s’il est doublé. Amenez une seconde figurine au contact avant de frapper, et l’ennemi est à −1.
      - on: falls
        rule: W6
        text:
          en: A fallen figure is attacked at +2, and any win kills it. Finish an enemy before it stands up; that is worth three dice. Activate one of your own soon, to get it back on its feet.
          fr: On attaque une figurine à terre à +2, et toute victoire la tue. Achevez un ennemi avant qu’il ne se relève, cela vaut bien trois dés. Si elle est à vous, activez-la vite pour la remettre debout.
      - on: morale
        rule: W8
        text:
          en: A gruesome kill, the loss of a leader or of half the band calls for three Quality dice. Each failure is a move in flight, and three take the figure off the table.
          fr: Une mort atroce, la perte d’un chef ou de la moitié de la bande impose trois dés de Qualité. Chaque échec est un déplacement de fuite, et trois retirent la figurine.
