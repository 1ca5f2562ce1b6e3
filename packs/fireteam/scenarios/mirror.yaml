scenarios:
  mirror:
    name: { en: The Ford Road, fr: La route du gué }
    summary:
      en: "Two equal companies of sellswords, on a table that is the same from either side."
      fr: "Deux compagnies de mercenaires égales, sur une table identique de part et d’autre."
    minutes: 25
    table:
      width: 42
      depth: 28
      ground: grass
      terrain:
        - { kind: road, area: [[20, 0], [22, 0], [22, 28], [20, 28]] }
        - { kind: wood, area: [[17.5, 4], [16.5, 5.5], [14.5, 6.5], [12, 6.5], [11, 5], [10.5, 3], [12.5, 1.5], [14.5, 1], [16.5, 2.5]] }
        - { kind: ruin, area: [[13, 19], [18, 19], [18, 24], [13, 24]] }
        - { kind: crops, cover: light, rough: false, area: [[7.5, 8.5], [12, 8.5], [12, 15], [7.5, 15]] }
        - { kind: hedge, wall: [[16.5, 10.5], [16, 13.5], [16.5, 16.5]] }
        - { kind: wood, area: [[24.5, 24], [25.5, 22.5], [27.5, 21.5], [30, 21.5], [31, 23], [31.5, 25], [29.5, 26.5], [27.5, 27], [25.5, 25.5]] }
        - { kind: ruin, area: [[29, 9], [24, 9], [24, 4], [29, 4]] }
        - { kind: crops, cover: light, rough: false, area: [[34.5, 19.5], [30, 19.5], [30, 13], [34.5, 13]] }
        - { kind: hedge, wall: [[25.5, 17.5], [26, 14.5], [25.5, 11.5]] }
    objectives:
      - { name: { en: North post, fr: Poste nord }, at: [21, 5], look: banner }
      - { name: { en: The well, fr: Le puits }, at: [21, 14], look: well }
      - { name: { en: South post, fr: Poste sud }, at: [21, 23], look: banner }
    sides:
      - id: blue
        name: { en: Blue Company, fr: Compagnie bleue }
        colour: "#1f5fb0"
        zone: [[0, 0], [7.5, 0], [7.5, 28], [0, 28]]
        units:
          - { id: blue-guns, unit: musketeers, at: [3, 9.5], facing: east }
          - { id: blue-bows, unit: archers, at: [3, 22.5], facing: east }
          - { id: blue-shields, unit: shieldbearers, at: [5, 16], facing: east }
          - { id: blue-riders, unit: nightRiders, at: [3, 3.5], facing: east }
      - id: red
        name: { en: Red Company, fr: Compagnie rouge }
        colour: "#b3261e"
        zone: [[42, 28], [34.5, 28], [34.5, 0], [42, 0]]
        units:
          - { id: red-guns, unit: musketeers, at: [39, 18.5], facing: west }
          - { id: red-bows, unit: archers, at: [39, 5.5], facing: west }
          - { id: red-shields, unit: shieldbearers, at: [37, 12], facing: west }
          - { id: red-riders, unit: nightRiders, at: [39, 24.5], facing: west }
