scenarios:
  high-pasture:
    name: { en: The High Pasture, fr: Le Haut Pâturage }
    summary:
      en: The clans have come for timber. The archers have a stream in front of them, and woods to melt into.
      fr: Les clans sont venus chercher du bois. Les archers ont un ruisseau devant eux, et des bois où se fondre.
    minutes: 30
    table:
      width: 40
      depth: 28
      ground: steppe
      terrain:
        - { kind: river, area: [[16, 0], [17.25, 5], [16.5, 10.5], [18, 10.5], [18.75, 5], [17.5, 0]] }
        - { kind: ford, area: [[16.5, 10.5], [17, 17], [18.5, 17], [18, 10.5]] }
        - { kind: river, area: [[17, 17], [18.75, 22.5], [18, 28], [19.5, 28], [20.25, 22.5], [18.5, 17]] }
        - { kind: wood, area: [[14.25, 4], [13.75, 6.75], [11.5, 7.25], [8.5, 7.75], [6.5, 6], [7, 3.25], [8.5, 1.75], [11.25, 0.75], [13, 2.5]] }
        - { kind: wood, area: [[15.25, 23.25], [15, 25.5], [12.25, 26.75], [9.75, 26.25], [7.5, 24.25], [7.5, 22], [9.5, 21.25], [12.5, 20.75], [14.5, 21]] }
        - { kind: grove, area: [[12.75, 13.5], [12, 15], [11, 15.75], [9.75, 14.5], [9.25, 13.5], [9.5, 12], [11, 11.5], [12.5, 12.25]] }
        - { kind: hill, area: [[30, 21.5], [29, 23.75], [26.25, 24.25], [23.75, 23.75], [22.75, 22.5], [22.75, 20.75], [23.75, 19.25], [27, 18.75], [28.5, 19.75]] }
        - { kind: scrub, area: [[25.5, 12], [25, 13.5], [23.75, 13.75], [22, 13.25], [21.25, 11.75], [22, 11], [23.75, 10.25], [25, 11]] }
        - { kind: rocks, area: [[29.5, 5], [28.25, 6.5], [26.25, 6.75], [25, 6], [24.75, 4.5], [26.5, 3.25], [28.5, 3.75]] }
    sides:
      - id: west
        name: { en: The Purples, fr: Les Pourpres }
        colour: '#6a2c91'
        faction: briar
        zone: [[1, 6], [7, 6], [7, 22], [1, 22]]
        facing: east
      - id: east
        name: { en: The Ochres, fr: Les Ocres }
        colour: '#d9821a'
        faction: thunderhide
        zone: [[33, 6], [39, 6], [39, 22], [33, 22]]
        facing: west
