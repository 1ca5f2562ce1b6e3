scenarios:
  mirror:
    name: { en: The Rebel Marshal, fr: Le maréchal rebelle }
    summary:
      en: Civil war. Two equal Polish forces meet on a table that is the same from both sides.
      fr: Guerre civile. Deux forces polonaises égales s’affrontent sur une table identique des deux côtés.
    minutes: 35
    table:
      width: 100
      depth: 100
      ground: grass
      terrain:
        - { kind: wood, area: [[2, 30], [8, 26], [15, 29], [17, 36], [13, 43], [6, 44], [1, 38]] }
        - { kind: wood, area: [[98, 70], [92, 74], [85, 71], [83, 64], [87, 57], [94, 56], [99, 62]] }
        - { kind: crops, area: [[80, 26], [96, 26], [96, 38], [80, 38]] }
        - { kind: crops, area: [[20, 74], [4, 74], [4, 62], [20, 62]] }
        - { kind: hedge, wall: [[19, 58], [27, 57], [35, 58]] }
        - { kind: hedge, wall: [[81, 42], [73, 43], [65, 42]] }
    objectives:
      - { name: { en: The wayside chapel, fr: La chapelle }, at: [50, 50], look: shrine }
      - { name: { en: The west well, fr: Le puits ouest }, at: [26, 52], look: well }
      - { name: { en: The east well, fr: Le puits est }, at: [74, 48], look: well }
    sides:
      - id: royalists
        name: { en: Royalists, fr: Royalistes }
        colour: "#b3261e"
        list: polish
        zone: [[0, 78], [100, 78], [100, 100], [0, 100]]
        units:
          - { id: royal-hussars, unit: plHussars, at: [56, 85], facing: north }
          - { id: royal-pancerni-1, unit: plPancerni, at: [42, 83], facing: north }
          - { id: royal-pancerni-2, unit: plPancerni, at: [70, 83], facing: north }
          - { id: royal-haiduks, unit: plHaiduks, at: [26, 80], facing: north }
          - { id: royal-dragoons, unit: plDragoons, at: [9, 83], facing: north, formation: open }
          - { id: royal-wallachians, unit: plWallachians, at: [87, 83], facing: north }
          - { id: royal-colonel, unit: plColonel, at: [52, 94], facing: north }
          - { id: royal-captain, unit: plCaptain, at: [22, 91], facing: north }
      - id: rebels
        name: { en: Rebels, fr: Rebelles }
        colour: "#1f5fb0"
        list: polish
        zone: [[100, 22], [0, 22], [0, 0], [100, 0]]
        units:
          - { id: rebel-hussars, unit: plHussars, at: [44, 15], facing: south }
          - { id: rebel-pancerni-1, unit: plPancerni, at: [58, 17], facing: south }
          - { id: rebel-pancerni-2, unit: plPancerni, at: [30, 17], facing: south }
          - { id: rebel-haiduks, unit: plHaiduks, at: [74, 20], facing: south }
          - { id: rebel-dragoons, unit: plDragoons, at: [91, 17], facing: south, formation: open }
          - { id: rebel-wallachians, unit: plWallachians, at: [13, 17], facing: south }
          - { id: rebel-colonel, unit: plColonel, at: [48, 6], facing: south }
          - { id: rebel-captain, unit: plCaptain, at: [78, 9], facing: south }
