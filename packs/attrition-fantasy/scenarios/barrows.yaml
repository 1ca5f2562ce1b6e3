scenarios:
  barrows:
    name: { en: The Barrows, fr: Les Tertres }
    summary:
      en: The dead are walking among the old mounds. Druids and necromancers must keep their friends in sight, and the mounds are in the way.
      fr: Les morts marchent parmi les vieux tertres. Druides et nécromanciens doivent garder leurs amis en vue, et les tertres font obstacle.
    minutes: 25
    settings:
      turns: 6
    table:
      width: 36
      depth: 28
      ground: steppe
      terrain:
        - kind: hill
          name: { en: Barrow, fr: Tertre }
          area: [[5, 12], [8, 10], [12, 10.5], [13.5, 14], [11.5, 17.5], [7.5, 18], [5, 15.5]]
        - kind: hill
          name: { en: Barrow, fr: Tertre }
          area: [[22.5, 14], [24.5, 10.5], [28.5, 10], [31, 12.5], [31, 16], [28, 18], [24, 17.5]]
        - { kind: wood, area: [[0, 21], [3.5, 20.5], [5.5, 24], [4.5, 28], [0, 28]] }
        - { kind: ruin, area: [[31.5, 2], [35, 2], [35, 6.5], [31.5, 6.5]] }
        - { kind: marsh, area: [[0.5, 2], [4, 1.5], [5, 5], [3, 7.5], [0.5, 6.5]] }
        - { kind: hedge, wall: [[29, 22], [32, 21], [35.5, 21.5]] }
    objectives:
      - { name: { en: The king’s barrow, fr: Le tertre du roi }, at: [9, 14], look: shrine }
      - { name: { en: The queen’s barrow, fr: Le tertre de la reine }, at: [27, 14], look: shrine }
    sides:
      - id: wardens
        name: { en: Wardens, fr: Gardiens }
        colour: '#27709b'
        zone: [[2, 22], [34, 22], [34, 27], [2, 27]]
        units:
          - { id: dwarves, card: 135, quality: warriors, at: [9, 23.5], facing: north }
          - { id: elf-archers, card: 133, quality: warriors, at: [15, 23.5], facing: north }
          - { id: druids, card: 132, quality: warriors, at: [18, 26.5], facing: north }
          - { id: treefolk, card: 136, quality: warriors, at: [21, 23.5], facing: north }
          - { id: elf-riders, card: 134, quality: warriors, at: [26.5, 24.5], facing: north }
      - id: dead
        name: { en: Restless Dead, fr: Revenants }
        colour: '#5d3a85'
        zone: [[2, 1], [34, 1], [34, 6], [2, 6]]
        units:
          - { id: wraiths, card: 145, quality: veterans, at: [9, 4.5], facing: south }
          - { id: skeletons, card: 143, quality: warriors, at: [15, 4.5], facing: south }
          - { id: necromancers, card: 138, quality: warriors, at: [18, 1.5], facing: south }
          - { id: barrow-guard, card: 143, quality: elite, at: [21, 4.5], facing: south, name: { en: Barrow Guards, fr: Gardes du tertre } }
          - { id: trolls, card: 142, quality: warriors, at: [27, 4.5], facing: south }
