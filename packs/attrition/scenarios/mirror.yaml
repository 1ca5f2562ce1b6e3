# The table and the armies are the same when turned half way round, so only play decides.
scenarios:
  mirror:
    name: { en: Rival Barons, fr: Barons rivaux }
    summary:
      en: Equal armies on an even table, to settle who is the better captain, or what a house rule changes.
      fr: Armées égales sur une table symétrique, pour savoir qui commande le mieux, ou ce que change une règle maison.
    minutes: 35
    table:
      width: 48
      depth: 36
      ground: grass
      terrain:
        - { kind: wood, area: [[3, 11], [7, 9.5], [10.5, 11.5], [10, 15.5], [6, 16.5], [3, 14.5]] }
        - { kind: wood, area: [[45, 25], [41, 26.5], [37.5, 24.5], [38, 20.5], [42, 19.5], [45, 21.5]] }
        - { kind: hill, area: [[33, 11], [37, 9.5], [42, 10], [44, 13], [41.5, 16], [36, 16.3], [33, 14]] }
        - { kind: hill, area: [[15, 25], [11, 26.5], [6, 26], [4, 23], [6.5, 20], [12, 19.7], [15, 22]] }
        - { kind: hedge, wall: [[14, 12], [17, 12.5], [20, 12]] }
        - { kind: hedge, wall: [[34, 24], [31, 23.5], [28, 24]] }
    objectives:
      - { name: { en: The west camp, fr: Le camp de l’ouest }, at: [11, 18], look: camp }
      - { name: { en: The calvary, fr: Le calvaire }, at: [24, 18], look: shrine }
      - { name: { en: The east camp, fr: Le camp de l’est }, at: [37, 18], look: camp }
    sides:
      - id: antioch
        name: { en: Men of Antioch, fr: Hommes d’Antioche }
        colour: '#27509b'
        zone: [[2, 28], [46, 28], [46, 35], [2, 35]]
        units:
          - { id: antioch-turcopoles, card: 108, quality: warriors, at: [9, 31], facing: north }
          - { id: antioch-archers, card: 103, quality: militia, at: [15, 30], facing: north }
          - { id: antioch-spearmen, card: 102, quality: warriors, at: [21, 29], facing: north }
          - { id: antioch-pilgrims, card: 109, quality: militia, at: [27, 29], facing: north }
          - { id: antioch-knights, card: 101, quality: veterans, at: [33, 31], facing: north }
          - { id: antioch-sergeants, card: 107, quality: warriors, at: [39, 31], facing: north }
      - id: tripoli
        name: { en: Men of Tripoli, fr: Hommes de Tripoli }
        colour: '#b3321f'
        zone: [[46, 8], [2, 8], [2, 1], [46, 1]]
        units:
          - { id: tripoli-turcopoles, card: 108, quality: warriors, at: [39, 5], facing: south }
          - { id: tripoli-archers, card: 103, quality: militia, at: [33, 6], facing: south }
          - { id: tripoli-spearmen, card: 102, quality: warriors, at: [27, 7], facing: south }
          - { id: tripoli-pilgrims, card: 109, quality: militia, at: [21, 7], facing: south }
          - { id: tripoli-knights, card: 101, quality: veterans, at: [15, 5], facing: south }
          - { id: tripoli-sergeants, card: 107, quality: warriors, at: [9, 5], facing: south }
