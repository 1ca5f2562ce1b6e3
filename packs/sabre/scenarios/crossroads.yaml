scenarios:
  crossroads:
    name: { en: The Crossroads, fr: Le carrefour }
    summary:
      en: Polish lances against Swedish pike and pistol, before the Swedish cuirassiers can come up.
      fr: Les lances polonaises contre les piques et les pistolets suédois, avant que les cuirassiers suédois ne rejoignent.
    minutes: 40
    table:
      width: 100
      depth: 100
      ground: grass
      terrain:
        - { kind: hill, area: [[3, 24], [10, 18], [20, 19], [26, 26], [24, 35], [15, 39], [5, 35]] }
        - { kind: road, area: [[54, 0], [59, 0], [57, 30], [58, 60], [62, 100], [57, 100], [53, 60], [52, 30]] }
        - { kind: road, area: [[0, 52], [30, 48], [70, 47], [100, 42], [100, 47], [70, 52], [30, 53], [0, 57]] }
        - { kind: building, area: [[84, 33], [94, 32], [94.5, 39], [84.5, 40]] }
        - { kind: building, area: [[86, 52], [94, 51], [95, 59], [87, 60]] }
        - { kind: crops, area: [[78, 64], [97, 63], [97, 75], [79, 76]] }
        - { kind: grove, area: [[2, 64], [9, 61], [16, 64], [17, 71], [10, 75], [3, 72]] }
        - { kind: hedge, wall: [[62, 43], [71, 42], [80, 41]] }
    objectives:
      - { name: { en: The crossroads, fr: Le carrefour }, at: [55, 50], look: shrine }
      - { name: { en: The well, fr: Le puits }, at: [27, 51], look: well }
    sides:
      - id: poles
        name: { en: Poles, fr: Polonais }
        colour: "#b3261e"
        list: polish
        zone: [[0, 78], [100, 78], [100, 100], [0, 100]]
        units:
          - { id: hussars-1, unit: plHussars, at: [38, 84], facing: north }
          - { id: hussars-2, unit: plHussars, at: [72, 83], facing: north }
          - { id: pancerni-1, unit: plPancerni, at: [24, 83], facing: north }
          - { id: haiduks, unit: plHaiduks, at: [55, 80], facing: north }
          - { id: pancerni-2, unit: plPancerni, at: [87, 83], facing: north }
          - { id: wallachians, unit: plWallachians, at: [8, 83], facing: north }
          - { id: colonel, unit: plColonel, at: [38, 94], facing: north }
          - { id: captain, unit: plCaptain, at: [68, 92], facing: north }
      - id: swedes
        name: { en: Swedes, fr: Suédois }
        colour: "#1f5fb0"
        list: swedish
        zone: [[0, 0], [100, 0], [100, 22], [0, 22]]
        units:
          - { id: pikes, unit: swPikeAndShot, at: [54, 19], facing: south }
          - { id: musketeers, unit: swMusketeers, at: [68, 19], facing: south }
          - { id: cuirassiers, unit: swCuirassiers, at: [39, 7], facing: south, arrives: reinforcement }
          - { id: reiters, unit: swReiters, at: [30, 15], facing: south }
          - { id: dragoons-1, unit: swDragoons, at: [8, 13], facing: south, formation: open }
          - { id: dragoons-2, unit: swDragoons, at: [84, 14], facing: south, formation: open }
          - { id: dragoons-3, unit: swDragoons, at: [90, 6], facing: south, formation: open }
          - { id: swedish-colonel, unit: swColonel, at: [52, 7], facing: south }
          - { id: major, unit: swMajor, at: [24, 5], facing: south }
