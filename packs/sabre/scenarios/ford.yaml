scenarios:
  ford:
    name: { en: Ambush at the Ford, fr: Embuscade au gué }
    summary:
      en: A Swedish column nears a river, and sees only a few Tatars. More lie hidden, and others are riding round its flank.
      fr: Une colonne suédoise approche d’une rivière, et ne voit que quelques Tatars. D’autres sont cachés, et d’autres encore contournent son flanc.
    minutes: 40
    table:
      width: 100
      depth: 100
      ground: steppe
      terrain:
        - { kind: river, area: [[0, 27], [18, 30], [38, 27], [60, 24], [80, 27], [100, 24], [100, 30], [80, 33], [60, 30], [38, 33], [18, 36], [0, 33]] }
        - { kind: road, area: [[47, 0], [52, 0], [52, 40], [55, 70], [53, 100], [48, 100], [50, 70], [47, 40]] }
        - { kind: ford, area: [[42, 25], [57, 23], [58, 32], [43, 34]] }
        - { kind: wood, area: [[8, 48], [15, 43], [24, 46], [27, 55], [22, 64], [12, 65], [6, 57]] }
        - { kind: wood, area: [[75, 46], [83, 41], [92, 44], [95, 53], [89, 61], [79, 60], [73, 53]] }
        - { kind: scrub, area: [[68, 66], [76, 64], [83, 68], [81, 75], [72, 76], [67, 72]] }
        - { kind: marsh, area: [[24, 37], [33, 35], [38, 38], [34, 43], [27, 42]] }
    objectives:
      - { name: { en: The ford, fr: Le gué }, at: [50, 42], look: banner }
    sides:
      - id: swedes
        name: { en: Swedes, fr: Suédois }
        colour: "#1f5fb0"
        list: swedish
        zone: [[15, 74], [66, 74], [85, 80], [85, 100], [15, 100]]
        units:
          - { id: pikes, unit: swPikeAndShot, at: [51, 78], facing: north }
          - { id: musketeers, unit: swMusketeers, at: [39, 78], facing: north }
          - { id: cuirassiers, unit: swCuirassiers, at: [51, 89], facing: north }
          - { id: reiters-1, unit: swReiters, at: [26, 80], facing: north }
          - { id: reiters-2, unit: swReiters, at: [66, 82], facing: north }
          - { id: dragoons, unit: swDragoons, at: [76, 90], facing: north, formation: open }
          - { id: swedish-colonel, unit: swColonel, at: [38, 90], facing: north }
          - { id: major, unit: swMajor, at: [63, 94], facing: north }
      - id: tatars
        name: { en: Tatars, fr: Tatars }
        colour: "#2e7d4f"
        list: tatar
        zone: [[0, 0], [100, 0], [100, 22], [0, 22]]
        units:
          - { id: archers-1, unit: taArchers, at: [38, 18], facing: south }
          - { id: raiders, unit: taRaiders, at: [60, 16], facing: south }
          - { id: archers-2, unit: taArchers, at: [17, 54], facing: east, arrives: ambush }
          - { id: archers-3, unit: taArchers, at: [84, 51], facing: west, arrives: ambush }
          - { id: guard, unit: taNobles, at: [94, 70], facing: west, arrives: flank }
          - { id: bey, unit: taBey, at: [50, 5], facing: south }
          - { id: mirza, unit: taMirza, at: [70, 7], facing: south }
