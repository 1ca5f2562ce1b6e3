scenarios:
  ford:
    name: { en: The Ford, fr: Le Gué }
    summary:
      en: Knights and spears must force a river against bows and fast horse. The water can be waded anywhere, slowly.
      fr: Chevaliers et lanciers doivent forcer une rivière face à des arcs et une cavalerie rapide. On peut passer partout, mais lentement.
    minutes: 35
    table:
      width: 48
      depth: 36
      ground: steppe
      terrain:
        - kind: river
          area: [[0, 14], [6, 14.5], [12, 16.5], [17, 17], [20, 16.6], [20, 19.6], [17, 20], [11.5, 19.5], [5.5, 17.5], [0, 17]]
        - kind: river
          area: [[28, 16.4], [32, 16], [37, 16.8], [42, 18.8], [48, 19.2], [48, 22.2], [41.5, 21.8], [36.5, 19.8], [32, 19], [28, 19.4]]
        - { kind: road, area: [[21, 0], [23.5, 0], [24, 8], [25.3, 16.5], [22.7, 16.5], [21.5, 8.3]] }
        - { kind: road, area: [[22.7, 19.5], [25.3, 19.5], [26.3, 28], [26, 36], [23.5, 36], [23.8, 28]] }
        - { kind: ford, area: [[20, 16.6], [28, 16.4], [28, 19.4], [20, 19.6]] }
        - { kind: hill, area: [[33, 9.5], [37, 7.5], [42, 8], [44.5, 11], [42.5, 14], [37, 14.3], [33.5, 12.5]] }
        - { kind: wood, area: [[2, 21], [6, 20], [9.5, 22], [9, 26], [5, 27], [2, 25]] }
        - kind: grove
          name: { en: Palm grove, fr: Palmeraie }
          area: [[5, 8], [9, 7], [12, 9], [11.5, 12.5], [7.5, 12.8], [4.8, 11]]
        - kind: building
          name: { en: Mill, fr: Moulin }
          area: [[42.5, 24], [46, 24], [46, 27], [42.5, 27]]
        - { kind: wall, wall: [[33, 24.5], [37, 24.2], [40, 25]] }
    objectives:
      - { name: { en: The ford, fr: Le gué }, at: [24, 18], look: banner }
      - { name: { en: The shrine, fr: Le sanctuaire }, at: [37.5, 11.5], look: shrine }
      - { name: { en: The well, fr: Le puits }, at: [12.5, 24], look: well }
    sides:
      - id: franks
        name: { en: Franks, fr: Francs }
        colour: '#27509b'
        zone: [[2, 28], [46, 28], [46, 35], [2, 35]]
        units:
          - { id: turcopoles, card: 108, quality: warriors, at: [8, 31], facing: north }
          - { id: archers, card: 103, quality: militia, at: [15, 29.5], facing: north }
          - { id: spearmen, card: 102, quality: warriors, at: [21, 29], facing: north }
          - { id: knights, card: 101, quality: elite, at: [27, 31], facing: north }
          - { id: crossbowmen, card: 104, quality: warriors, at: [33, 29.5], facing: north }
          - { id: pilgrims, card: 109, quality: levy, at: [39, 30], facing: north }
      - id: saracens
        name: { en: Saracens, fr: Sarrasins }
        colour: '#c2701c'
        zone: [[2, 1], [46, 1], [46, 8], [2, 8]]
        units:
          - { id: horse-archers, card: 112, quality: warriors, at: [8, 4], facing: south }
          - { id: light-foot, card: 117, quality: militia, at: [15, 6.5], facing: south }
          - { id: mamluks, card: 113, quality: veterans, at: [21, 5], facing: south }
          - { id: town-spearmen, card: 119, quality: warriors, at: [27, 7], facing: south }
          - { id: nubians, card: 118, quality: warriors, at: [33, 6], facing: south }
          - { id: lancers, card: 115, quality: warriors, at: [40, 4], facing: south }
