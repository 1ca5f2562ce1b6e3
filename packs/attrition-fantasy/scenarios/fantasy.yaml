scenarios:
  fantasy:
    name: { en: The Standing Stones, fr: Les Pierres levées }
    summary:
      en: Orcs and trolls come to throw down the stones at the forest’s edge. Each side has a circle of mages, with three spells to lend and only two at a time.
      fr: Orques et trolls viennent abattre les pierres de la lisière. Chaque camp a son cercle de mages, avec trois sorts à prêter, et deux seulement à la fois.
    minutes: 35
    settings:
      turns: 6
    table:
      width: 48
      depth: 32
      ground: grass
      terrain:
        - { kind: road, area: [[26, 0], [28.5, 0], [28, 6], [26.5, 11.5], [24, 11.5], [25.5, 6]] }
        - { kind: wood, area: [[0, 17], [4, 15.5], [8, 17.5], [8.5, 22], [5, 25.5], [0, 25]] }
        - { kind: wood, area: [[38.5, 21], [43, 19.5], [48, 20.5], [48, 28], [43.5, 28], [40, 25]] }
        - { kind: marsh, area: [[2, 7], [6, 5.5], [10, 7.5], [9, 11], [4.5, 12], [2, 10]] }
        - { kind: pond, area: [[4.5, 8], [6.5, 7.3], [7.8, 8.8], [6.5, 10.2], [4.6, 9.8]] }
        - { kind: scrub, area: [[39, 8], [43, 6.5], [46, 8.5], [45, 12], [41, 12.5], [38.5, 10.5]] }
        - kind: rocks
          name: { en: Fallen stones, fr: Pierres couchées }
          area: [[16.5, 14.5], [18.5, 13.5], [20, 15.5], [19, 18], [16.8, 17.5]]
        - kind: rocks
          name: { en: Fallen stones, fr: Pierres couchées }
          area: [[28, 16.5], [29, 14], [31.2, 14.5], [31.5, 17.5], [29.5, 18.5]]
    objectives:
      - { name: { en: The stones, fr: Les pierres }, at: [24, 16], look: shrine }
      - { name: { en: The spring, fr: La source }, at: [11.5, 16], look: well }
      - { name: { en: The boundary mark, fr: La borne }, at: [36.5, 16], look: banner }
    sides:
      - id: wardens
        name: { en: Wardens, fr: Gardiens }
        colour: '#27709b'
        zone: [[2, 24], [46, 24], [46, 31], [2, 31]]
        units:
          - { id: halflings, card: 137, quality: militia, at: [10.5, 26.5], facing: north }
          - { id: elf-archers, card: 133, quality: warriors, at: [15.5, 26], facing: north }
          - { id: dwarves, card: 135, quality: veterans, at: [21.5, 25.5], facing: north }
          - { id: wizards, card: 131, quality: warriors, at: [24.5, 29.5], facing: north }
          - { id: treefolk, card: 136, quality: warriors, at: [27.5, 25.5], facing: north }
          - { id: elf-riders, card: 134, quality: warriors, at: [34.5, 27], facing: north }
      - id: horde
        name: { en: Marauders, fr: Maraudeurs }
        colour: '#a3302a'
        zone: [[11, 1], [46, 1], [46, 8], [11, 8]]
        units:
          - { id: wolf-riders, card: 141, quality: warriors, at: [13.5, 4.5], facing: south }
          - { id: orcs, card: 140, quality: warriors, at: [20.5, 6.5], facing: south }
          - { id: shamans, card: 139, quality: warriors, at: [23.5, 2.5], facing: south }
          - { id: trolls, card: 142, quality: veterans, at: [26.5, 6.5], facing: south }
          - { id: goblins, card: 144, quality: warriors, at: [32, 6], facing: south }
          - { id: skeletons, card: 143, quality: warriors, at: [37, 5.5], facing: south }
    tips:
      - on: choose
        rule: A31
        text:
          en: Your mages lend spells. Activate them, then tap a friend within their reach and pick a spell. They can lend two, and still move and attack.
          fr: Vos mages prêtent des sorts. Activez-les, puis touchez une unité amie à leur portée et choisissez un sort. Ils peuvent en prêter deux, et encore se déplacer et attaquer.
      - on: lends
        rule: A31
        text:
          en: A lent spell is one more card in the hand, marked by a star on the unit’s label. It can be lost like any other, and the enemy will not know. It goes back when its mage next activates.
          fr: Un sort prêté est une carte de plus dans la main, signalée par une étoile sur l’étiquette de l’unité. Il peut être perdu comme une autre carte, à l’insu de l’ennemi. Il revient à son mage dès que celui-ci s’active.
      - on: plays
        rule: A28
        text:
          en: Mages can also give up their attack to play the stratagem on their gold card. Tap an enemy to see whether yours is in reach.
          fr: Les mages peuvent aussi renoncer à leur attaque pour jouer le stratagème de leur carte dorée. Touchez un ennemi pour voir si le vôtre est à portée.
