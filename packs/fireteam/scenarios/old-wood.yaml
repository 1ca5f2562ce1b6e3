scenarios:
  old-wood:
    name: { en: The Old Wood, fr: Le vieux bois }
    summary:
      en: "Elves and the horde fight for two holy places, among trees that hide every move."
      fr: "Les elfes et la horde se disputent deux lieux saints, parmi des arbres qui cachent chaque mouvement."
    minutes: 30
    table:
      width: 42
      depth: 28
      ground: grass
      terrain:
        - { kind: wood, area: [[24.5, 14], [23.5, 16.5], [21.5, 17.5], [19, 17.5], [18, 15.5], [17.5, 13], [19.5, 10.5], [21.5, 10], [23.5, 12]] }
        - { kind: wood, area: [[15, 6], [12.5, 6], [10.5, 5.5], [9.5, 3.5], [10, 2], [12.5, 1], [14.5, 1], [16, 2.5], [16.5, 4.5]] }
        - { kind: wood, area: [[27.5, 27], [26, 25.5], [25.5, 24], [27, 22.5], [29.5, 22], [31, 22.5], [33, 24.5], [31.5, 26], [30, 27]] }
        - { kind: grove, area: [[11.5, 22.5], [10.5, 21], [10, 19], [11.5, 17.5], [13.5, 17.5], [15, 17.5], [16.5, 19.5], [15.5, 21.5], [14, 23]] }
        - { kind: grove, area: [[31, 10.5], [28.5, 10.5], [26.5, 10], [26, 8], [26.5, 6.5], [28.5, 5], [30.5, 5], [32, 7], [32, 9]] }
        - { kind: pond, area: [[23.5, 26], [23, 27], [21.5, 27], [19.5, 27], [18.5, 26.5], [18.5, 25.5], [20, 25], [21.5, 24.5], [23, 25]] }
        - { kind: marsh, area: [[25, 2], [24.5, 2.5], [22.5, 3], [20.5, 3], [19.5, 2.5], [19, 1.5], [20.5, 0.5], [22.5, 0.5], [24, 1]] }
        - { kind: hedge, wall: [[11, 9], [11.5, 12], [11, 15]] }
    objectives:
      - { name: { en: The old shrine, fr: Le vieux sanctuaire }, at: [21, 6.5], look: shrine }
      - { name: { en: The spring, fr: La source }, at: [21, 21.5], look: well }
    sides:
      - id: elves
        name: { en: Elves, fr: Elfes }
        colour: "#1d7a6b"
        army: elves
        zone: [[0, 0], [8, 0], [8, 28], [0, 28]]
        units:
          - { id: north-bows, unit: archers, at: [4, 9], facing: east }
          - { id: south-bows, unit: archers, at: [4, 20], facing: east }
          - { id: guard, unit: lionGuard, at: [5, 14.5], facing: east }
          - { id: seer, unit: seer, at: [1.5, 14.5], facing: east }
          - { id: mage, unit: starmage, at: [4, 3.5], facing: east }
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        zone: [[34, 0], [42, 0], [42, 28], [34, 28]]
        units:
          - { id: riders, unit: nightRiders, at: [38, 14], facing: west }
          - { id: warriors, unit: orcWarriors, at: [37, 21], facing: west }
          - { id: marauders, unit: marauders, at: [37, 7.5], facing: west }
          - { id: goblins, unit: goblinArchers, at: [40.5, 3], facing: west }
          - { id: catapult, unit: catapult, at: [40, 25.5], facing: west }
          - { id: troll, unit: troll, at: [40.5, 18.5], facing: west }
