# The table and the bands are the same when turned half way round, so only play decides.
scenarios:
  mirror:
    name: { en: The Broken Circle, fr: Le Cercle brisé }
    summary:
      en: Equal bands on an even table, to settle who is the better mage, or what a house rule changes.
      fr: Bandes égales sur une table symétrique, pour savoir quel mage l’emporte, ou ce que change une règle maison.
    minutes: 30
    table:
      width: 40
      depth: 28
      ground: grass
      terrain:
        - { kind: road, area: [[0, 13.25], [10, 12.5], [20, 13], [30, 13.5], [40, 12.75], [40, 14.75], [30, 15.5], [20, 15], [10, 14.5], [0, 15.25]] }
        - { kind: wood, area: [[18.5, 4.75], [16.75, 7], [14.75, 8], [11.75, 7.75], [10.75, 6.25], [10.25, 3.75], [12.5, 2.5], [14.75, 1.75], [17.25, 2.5]] }
        - { kind: wood, area: [[21.5, 23.25], [23.25, 21], [25.25, 20], [28.25, 20.25], [29.25, 21.75], [29.75, 24.25], [27.5, 25.5], [25.25, 26.25], [22.75, 25.5]] }
        - { kind: ruin, area: [[17.5, 8.5], [21.5, 8.25], [21.75, 11], [17.75, 11.25]] }
        - { kind: ruin, area: [[22.5, 19.5], [18.5, 19.75], [18.25, 17], [22.25, 16.75]] }
        - { kind: hill, area: [[16.75, 23.25], [15.5, 24.25], [12.75, 25.75], [10.5, 25], [8.75, 23.75], [9.25, 22.25], [10.5, 21], [13.5, 20.25], [15.75, 21.5]] }
        - { kind: hill, area: [[23.25, 4.75], [24.5, 3.75], [27.25, 2.25], [29.5, 3], [31.25, 4.25], [30.75, 5.75], [29.5, 7], [26.5, 7.75], [24.25, 6.5]] }
        - { kind: scrub, area: [[13, 17.25], [12.25, 18.5], [10.5, 18.75], [9.25, 18.25], [9.25, 17], [11, 16.25], [12.5, 16.5]] }
        - { kind: scrub, area: [[27, 10.75], [27.75, 9.5], [29.5, 9.25], [30.75, 9.75], [30.75, 11], [29, 11.75], [27.5, 11.5]] }
        - { kind: wall, wall: [[13, 10], [13.5, 12]] }
        - { kind: wall, wall: [[27, 18], [26.5, 16]] }
        - { kind: pond, area: [[6.5, 2.5], [5.75, 3.75], [3.75, 4], [2.5, 3.75], [1.5, 2.25], [2.75, 1.5], [4, 1.25], [5.75, 1.5]] }
        - { kind: pond, area: [[33.5, 25.5], [34.25, 24.25], [36.25, 24], [37.5, 24.25], [38.5, 25.75], [37.25, 26.5], [36, 26.75], [34.25, 26.5]] }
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
        faction: lantern
        zone: [[33, 6], [39, 6], [39, 22], [33, 22]]
        facing: west
