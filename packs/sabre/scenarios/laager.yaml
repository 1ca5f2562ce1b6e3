scenarios:
  laager:
    name: { en: The Wagon Laager, fr: Le camp de chariots }
    summary:
      en: Big Cossack regiments wait behind their wagons, with marksmen hidden outside. The Poles must draw them out, or go round.
      fr: De gros régiments cosaques attendent derrière leurs chariots, des tireurs cachés au-dehors. Aux Polonais de les en tirer, ou de les tourner.
    minutes: 35
    table:
      width: 100
      depth: 100
      ground: steppe
      terrain:
        - { kind: marsh, area: [[0, 14], [8, 12], [14, 19], [13, 30], [7, 38], [0, 37]] }
        - { kind: pond, area: [[1, 20], [6, 18], [9, 23], [7, 30], [2, 30]] }
        - { kind: hill, area: [[74, 62], [81, 56], [91, 56], [97, 63], [94, 72], [83, 74], [76, 70]] }
        - { kind: scrub, area: [[5, 56], [12, 53], [19, 57], [18, 65], [10, 68], [4, 63]] }
        - { kind: wagons, wall: [[33, 25], [37, 35], [63, 35], [67, 25]] }
    objectives:
      - { name: { en: The camp, fr: Le camp }, at: [50, 21], look: camp }
      - { name: { en: The steppe well, fr: Le puits de la steppe }, at: [50, 54], look: well }
    sides:
      - id: poles
        name: { en: Poles, fr: Polonais }
        colour: "#b3261e"
        list: polish
        zone: [[0, 78], [100, 78], [100, 100], [0, 100]]
        units:
          - { id: hussars-1, unit: plHussars, at: [66, 82], facing: north }
          - { id: hussars-2, unit: plHussars, at: [32, 82], facing: north }
          - { id: pancerni, unit: plPancerni, at: [82, 83], facing: north }
          - { id: haiduks, unit: plHaiduks, at: [49, 80], facing: north }
          - { id: dragoons, unit: plDragoons, at: [16, 83], facing: north, formation: open }
          - { id: wallachians, unit: plWallachians, at: [92, 91], facing: north }
          - { id: colonel, unit: plColonel, at: [56, 93], facing: north }
          - { id: captain, unit: plCaptain, at: [24, 92], facing: north }
      - id: cossacks
        name: { en: Cossacks, fr: Cosaques }
        colour: "#1f6f8b"
        list: cossack
        zone: [[0, 0], [100, 0], [100, 34], [0, 34]]
        units:
          - { id: foot-1, unit: coRegiment, at: [43.5, 30.5], facing: south, order: defend }
          - { id: foot-2, unit: coRegiment, at: [56.5, 30.5], facing: south, order: defend }
          - { id: host-1, unit: coPeasants, at: [23, 30], facing: south }
          - { id: host-2, unit: coPeasants, at: [77, 30], facing: south }
          - { id: hunters, unit: coMarksmen, at: [12, 60], facing: east, arrives: ambush }
          - { id: riders, unit: coRiders, at: [92, 26], facing: south }
          - { id: host-3, unit: coPeasants, at: [76, 16], facing: south }
          - { id: ataman, unit: coAtaman, at: [58, 19], facing: south }
          - { id: yesaul, unit: coYesaul, at: [36, 15], facing: south }
