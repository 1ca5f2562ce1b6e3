scenarios:
  glass-waste:
    name: { en: The Glass Waste, fr: Le Désert de verre }
    summary:
      en: The clans fall on the caravan among the ruins of a burnt city. One side must catch the other, and the other must not be caught.
      fr: Les clans fondent sur la caravane dans les ruines d’une cité brûlée. Les uns doivent attraper, les autres ne pas se laisser prendre.
    minutes: 30
    table:
      width: 40
      depth: 28
      ground: desert
      terrain:
        - { kind: hill, area: [[17, 4.25], [15.5, 6.25], [13.25, 7.25], [9.25, 6.5], [7.75, 5.25], [7.5, 4], [10, 2.5], [13.25, 2.25], [15, 3]] }
        - { kind: hill, area: [[33.5, 23.75], [33.75, 25], [30.25, 25.75], [26.5, 25.5], [24.5, 24], [24.75, 22.5], [26.5, 21], [30.25, 20.75], [32.5, 22.25]] }
        - { kind: ruin, area: [[16.5, 15.5], [20.5, 15.5], [20.5, 19], [16.5, 19]] }
        - { kind: ruin, area: [[22, 7], [25.5, 7], [25.5, 10], [22, 10]] }
        - { kind: building, area: [[18.5, 1.5], [22, 1.5], [22, 4.5], [18.5, 4.5]] }
        - { kind: building, area: [[15, 23], [18.5, 23], [18.5, 26], [15, 26]] }
        - { kind: rocks, area: [[13, 19.75], [11.75, 20.5], [10.5, 20.75], [9.5, 20], [9.25, 19], [10.5, 18.25], [11.75, 18.5]] }
        - { kind: rocks, area: [[31.5, 5.5], [31, 6.75], [29.25, 7], [27.75, 6.25], [27.5, 5], [29.25, 4], [30.75, 4.25]] }
        - { kind: wall, wall: [[14, 9.5], [17.5, 9.25], [17.5, 11]] }
        - { kind: wall, wall: [[24, 15.5], [24.25, 18], [26.5, 18]] }
        - { kind: pond, area: [[7, 25], [5.75, 26], [4.25, 26.5], [3, 26.25], [2.5, 25], [3, 24], [4.25, 23.5], [6.25, 24.25]] }
        - { kind: grove, area: [[10, 25.25], [9.5, 26.25], [8.5, 26.75], [7.25, 25.75], [7.25, 24.5], [8.25, 23.75], [9.75, 24.25]] }
    sides:
      - id: west
        name: { en: The Blues, fr: Les Bleus }
        colour: '#27509b'
        faction: veil
        zone: [[1, 6], [7, 6], [7, 22], [1, 22]]
        facing: east
      - id: east
        name: { en: The Reds, fr: Les Rouges }
        colour: '#b3321f'
        faction: thunderhide
        zone: [[33, 6], [39, 6], [39, 22], [33, 22]]
        facing: west
