scenarios:
  drowned-road:
    name: { en: The Drowned Road, fr: La Route noyée }
    summary:
      en: The dead come down the causeway, and the League must hold it. The marsh on either side is slow, and cruel to those who run.
      fr: Les morts descendent la chaussée, et la Ligue doit la tenir. De part et d’autre, le marais ralentit, et punit ceux qui courent.
    minutes: 35
    table:
      width: 40
      depth: 28
      ground: grass
      terrain:
        - { kind: marsh, area: [[25.75, 5.25], [24.5, 7.25], [22.5, 8.75], [19.75, 9.5], [16, 9], [13.75, 7.5], [11, 5.5], [12.75, 4], [15, 1.75], [19, 1.75], [22.75, 2.75], [25.25, 4]] }
        - { kind: marsh, area: [[29.5, 22.25], [28.5, 24.25], [25.75, 25.25], [21.25, 26], [18.5, 25.5], [16.25, 24.5], [14.5, 22.75], [16.25, 21], [18.25, 19.75], [21.75, 18.5], [25, 19.5], [28.5, 20.25]] }
        - { kind: pond, area: [[20.5, 4.5], [20.25, 5.5], [18.75, 6], [16.75, 5.5], [15.5, 5], [15.5, 4.25], [16.75, 3], [18.5, 3], [19.75, 3.5]] }
        - { kind: pond, area: [[26.25, 23.5], [25.75, 24.5], [24.25, 25], [22.75, 24.75], [22, 24], [21.5, 23], [23.25, 22.25], [24.75, 22], [25.75, 22.5]] }
        - { kind: road, area: [[0, 15.5], [9, 15], [19, 13], [30, 11.5], [40, 12], [40, 14.5], [30, 14], [19.5, 15.5], [9.5, 17.5], [0, 18]] }
        - { kind: ruin, area: [[26, 16], [29.5, 16], [29.5, 18.5], [26, 18.5]] }
        - { kind: grove, area: [[13.25, 10.5], [12.25, 12], [11, 12.25], [9.75, 11.75], [8.75, 10.5], [9.5, 9.5], [10.75, 8.5], [12.5, 9.5]] }
        - { kind: wood, area: [[13, 24.5], [11.75, 26], [10.5, 26.75], [7.75, 26.75], [6.25, 25.25], [6.25, 23.5], [7.5, 22.5], [9.75, 21.75], [12, 22.5]] }
        - { kind: wood, area: [[34.75, 3.25], [34, 5.25], [32.25, 5.5], [30.25, 5.5], [28.75, 4], [28.75, 2.75], [29.75, 1.5], [32.25, 1.25], [33.5, 1.75]] }
        - { kind: building, area: [[1.5, 1.25], [5.5, 1.25], [5.5, 4.25], [1.5, 4.25]] }
        - { kind: hedge, wall: [[12, 18.75], [16, 18]] }
    sides:
      - id: west
        name: { en: The Blues, fr: Les Bleus }
        colour: '#27509b'
        faction: lantern
        zone: [[1, 6], [7, 6], [7, 22], [1, 22]]
        facing: east
      - id: east
        name: { en: The Reds, fr: Les Rouges }
        colour: '#b3321f'
        faction: ossuary
        zone: [[33, 6], [39, 6], [39, 22], [33, 22]]
        facing: west
