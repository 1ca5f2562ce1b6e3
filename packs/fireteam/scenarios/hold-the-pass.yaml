scenarios:
  hold-the-pass:
    name: { en: Hold the Pass, fr: Tenir le col }
    summary:
      en: "Dwarves behind a wall, and a horde that must cross the scree to reach their shrine."
      fr: "Des nains derrière un mur, et une horde qui doit franchir les éboulis pour atteindre leur sanctuaire."
    minutes: 30
    table:
      width: 42
      depth: 28
      ground: steppe
      terrain:
        - { kind: road, area: [[0, 13], [14, 12.5], [27, 14], [42, 12.5], [42, 15], [27, 16.5], [14, 15], [0, 15.5]] }
        - { kind: hill, area: [[32, 3.5], [30.5, 5.5], [27, 6.5], [23, 6.5], [20.5, 4.5], [20, 2.5], [23, 0.5], [27, 0.5], [30, 1.5]] }
        - { kind: hill, area: [[30.5, 27.5], [26.5, 27.5], [22.5, 26.5], [21.5, 24.5], [22, 22.5], [25.5, 21.5], [30, 21.5], [32.5, 23.5], [32.5, 25.5]] }
        - { kind: rocks, area: [[19.5, 11.5], [18.5, 10.5], [18, 9], [19.5, 7.5], [21, 7.5], [23, 8], [24, 9.5], [23, 10.5], [22, 12]] }
        - { kind: rocks, area: [[22.5, 20], [22, 21.5], [20.5, 22], [18.5, 22.5], [17.5, 21], [17.5, 19], [19, 17.5], [20.5, 17.5], [22, 18.5]] }
        - { kind: scrub, area: [[33.5, 20.5], [31.5, 20.5], [30, 20], [29.5, 18.5], [30, 17.5], [31.5, 16.5], [33, 16.5], [34.5, 18], [34.5, 19]] }
        - { kind: building, area: [[1, 23], [5, 23], [5, 27], [1, 27]] }
        - { kind: wall, wall: [[8.5, 3.5], [9, 7], [8.5, 10.5]] }
        - { kind: wall, wall: [[8.5, 17], [9, 20], [8.5, 23]] }
    objectives:
      - { name: { en: The shrine, fr: Le sanctuaire }, at: [20, 14.5], look: shrine }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: "#1f5fb0"
        army: dwarves
        zone: [[0, 0], [10, 0], [10, 28], [0, 28]]
        units:
          - { id: left-guns, unit: musketeers, at: [6, 7], facing: east }
          - { id: right-guns, unit: musketeers, at: [6, 19.5], facing: east }
          - { id: shieldbearers, unit: shieldbearers, at: [6.5, 13.5], facing: east }
          - { id: thane, unit: thane, at: [3, 13.5], facing: east }
          - { id: rangers, unit: rangers, at: [7, 26], facing: east }
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        zone: [[32, 0], [42, 0], [42, 28], [32, 28]]
        units:
          - { id: riders, unit: nightRiders, at: [40, 3.5], facing: west }
          - { id: north-warriors, unit: orcWarriors, at: [34.5, 10], facing: west }
          - { id: south-warriors, unit: orcWarriors, at: [34.5, 17], facing: west }
          - { id: savages, unit: wildOrcs, at: [38.5, 20], facing: west }
          - { id: marauders, unit: marauders, at: [35, 24.5], facing: west }
          - { id: troll, unit: troll, at: [37.5, 13.5], facing: west }
          - { id: sorcerer, unit: sorcerer, at: [38, 9.5], facing: west }
          - { id: goblins, unit: goblinArchers, at: [41, 24.5], facing: west }
