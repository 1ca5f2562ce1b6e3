# The table and the bands are the same when turned half way round, so only play decides.
scenarios:
  mirror:
    name: { en: The Boundary Stone, fr: La Borne disputée }
    summary:
      en: Equal bands on an even table, to settle who is the better captain, or what a house rule changes.
      fr: Bandes égales sur une table symétrique, pour savoir qui commande le mieux, ou ce que change une règle maison.
    minutes: 35
    table:
      width: 90
      depth: 60
      ground: grass
      terrain:
        - { kind: road, area: [[0, 34], [14, 35], [30, 34], [45.5, 32], [60, 30], [76, 29], [90, 30], [90, 26], [76, 25], [60, 26], [44.5, 28], [30, 30], [14, 31], [0, 30]] }
        - { kind: wood, area: [[20.5, 19.5], [18.5, 22.5], [14.5, 27.5], [9.5, 27], [5, 25], [5, 20.5], [7, 17], [12, 14], [17.5, 16]] }
        - { kind: wood, area: [[69.5, 40.5], [71.5, 37.5], [75.5, 32.5], [80.5, 33], [85, 35], [85, 39.5], [83, 43], [78, 46], [72.5, 44]] }
        - { kind: hill, area: [[79, 20], [77, 23.5], [73, 25], [65, 24], [62, 20.5], [61, 17.5], [63, 15], [67, 12.5], [75, 14], [78, 17.5]] }
        - { kind: hill, area: [[11, 40], [13, 36.5], [17, 35], [25, 36], [28, 39.5], [29, 42.5], [27, 45], [23, 47.5], [15, 46], [12, 42.5]] }
        - { kind: scrub, area: [[39.5, 19.5], [38, 22], [34.5, 23], [31.5, 20.5], [31.5, 18.5], [34, 17], [37, 17.5]] }
        - { kind: scrub, area: [[50.5, 40.5], [52, 38], [55.5, 37], [58.5, 39.5], [58.5, 41.5], [56, 43], [53, 42.5]] }
        - { kind: wall, wall: [[50, 22], [55, 23], [59, 25.5]] }
        - { kind: wall, wall: [[40, 38], [35, 37], [31, 34.5]] }
        - { kind: building, area: [[3, 3], [11, 3], [11, 9], [3, 9]] }
        - { kind: building, area: [[87, 57], [79, 57], [79, 51], [87, 51]] }
    objectives:
      - { name: { en: The boundary stone, fr: La borne }, at: [45, 30], look: shrine }
    sides:
      - id: south
        name: { en: South March, fr: Marche du Sud }
        colour: '#27509b'
        band: wardens
        zone: [[15, 48], [75, 48], [75, 59], [15, 59]]
        facing: north
        at: [[45, 55], [39, 56], [51, 56], [62, 53], [37, 51], [42, 50], [48, 50], [53, 51], [29, 52], [24, 54]]
      - id: north
        name: { en: North March, fr: Marche du Nord }
        colour: '#b3321f'
        band: wardens
        zone: [[15, 1], [75, 1], [75, 12], [15, 12]]
        facing: south
        at: [[45, 5], [51, 4], [39, 4], [28, 7], [53, 9], [48, 10], [42, 10], [37, 9], [61, 8], [66, 6]]
