scenarios:
  mirror:
    name: { en: Two Kings, fr: Deux rois }
    summary:
      en: Equal armies of foot and horse, on equal ground. The field on which to compare the four ways to command.
      fr: Deux armées égales, à pied et à cheval, sur un terrain symétrique. Le champ où comparer les quatre façons de commander.
    minutes: 45
    table:
      width: 120
      depth: 80
      terrain:
        - { kind: hill, area: [[24, 44], [33, 42], [42, 45], [41, 52], [31, 54], [23, 50]] }
        - { kind: hill, area: [[96, 36], [87, 38], [78, 35], [79, 28], [89, 26], [97, 30]] }
        - { kind: crops, area: [[104, 44], [118, 43], [119, 53], [105, 54]] }
        - { kind: crops, area: [[16, 36], [2, 37], [1, 27], [15, 26]] }
        - { kind: wood, area: [[0, 71], [8, 70], [16, 73], [19, 80], [0, 80]] }
        - { kind: wood, area: [[120, 9], [112, 10], [104, 7], [101, 0], [120, 0]] }
    sides:
      - id: south
        name: { en: Southmarch, fr: Sudmarche }
        colour: '#27509b'
        reds: 4
        facing: north
        zone: [[0, 54], [120, 54], [120, 80], [0, 80]]
        divisions:
          - { en: Left wing, fr: Aile gauche }
          - { en: Centre, fr: Centre }
          - { en: Right wing, fr: Aile droite }
        units:
          - { troop: knights, division: 1, at: [22, 63] }
          - { troop: horse-archers, division: 1, at: [13.5, 64] }
          - { troop: levy, division: 2, at: [38.5, 63] }
          - { troop: spearmen, division: 2, at: [47, 62] }
          - { troop: household, division: 2, at: [55.5, 62], general: true }
          - { troop: spearmen, division: 2, at: [64, 62] }
          - { troop: slingers, division: 2, at: [51, 57] }
          - { troop: clansmen, division: 3, at: [76, 63] }
          - { troop: clansmen, division: 3, at: [84.5, 63] }
          - { troop: levy, division: 3, at: [93, 63] }
          - { troop: knights, division: 3, at: [101.5, 62] }
      - id: north
        name: { en: Northmarch, fr: Nordmarche }
        colour: '#b3321f'
        reds: 4
        facing: south
        zone: [[0, 0], [120, 0], [120, 26], [0, 26]]
        divisions:
          - { en: Left wing, fr: Aile gauche }
          - { en: Centre, fr: Centre }
          - { en: Right wing, fr: Aile droite }
        units:
          - { troop: knights, division: 1, at: [98, 17] }
          - { troop: horse-archers, division: 1, at: [106.5, 16] }
          - { troop: levy, division: 2, at: [81.5, 17] }
          - { troop: spearmen, division: 2, at: [73, 18] }
          - { troop: household, division: 2, at: [64.5, 18], general: true }
          - { troop: spearmen, division: 2, at: [56, 18] }
          - { troop: slingers, division: 2, at: [69, 23] }
          - { troop: clansmen, division: 3, at: [44, 17] }
          - { troop: clansmen, division: 3, at: [35.5, 17] }
          - { troop: levy, division: 3, at: [27, 17] }
          - { troop: knights, division: 3, at: [18.5, 18] }
