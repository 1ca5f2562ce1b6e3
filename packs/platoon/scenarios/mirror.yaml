scenarios:
  mirror:
    name: { en: Crossroads, fr: Le carrefour }
    summary:
      en: An exercise between two equal platoons, on a table that is the same from either side.
      fr: Un exercice entre deux sections égales, sur une table identique de part et d’autre.
    minutes: 45
    table:
      width: 72
      depth: 48
      ground: grass
      terrain:
        - { kind: road, area: [[34, 0], [38, 0], [38, 48], [34, 48]] }
        - { kind: road, area: [[0, 22], [72, 22], [72, 26], [0, 26]] }
        - { kind: crops, cover: light, rough: false, area: [[41.5, 36.5], [54.5, 36.5], [54.5, 43.5], [41.5, 43.5]] }
        - { kind: building, area: [[39, 27.5], [46, 27.5], [46, 32.5], [39, 32.5]] }
        - { kind: ruin, area: [[25.5, 27.5], [32.5, 27.5], [32.5, 32.5], [25.5, 32.5]] }
        - { kind: wood, area: [[25.5, 33.5], [24.5, 36], [22, 37], [20, 36.5], [18.5, 34.5], [18, 32.5], [20, 30.5], [22, 30], [24, 31.5]] }
        - { kind: grove, area: [[71, 34], [69.5, 36.5], [67.5, 37.5], [65.5, 37.5], [64, 35.5], [63.5, 33], [65.5, 31], [67.5, 30], [69.5, 31.5]] }
        - { kind: hedge, wall: [[5, 28], [11, 28.5], [17, 28]] }
        - { kind: wall, wall: [[53, 28], [61, 28]] }
        - { kind: crops, cover: light, rough: false, area: [[30.5, 11.5], [17.5, 11.5], [17.5, 4.5], [30.5, 4.5]] }
        - { kind: building, area: [[33, 20.5], [26, 20.5], [26, 15.5], [33, 15.5]] }
        - { kind: ruin, area: [[46.5, 20.5], [39.5, 20.5], [39.5, 15.5], [46.5, 15.5]] }
        - { kind: wood, area: [[46.5, 14.5], [47.5, 12], [50, 11], [52, 11.5], [53.5, 13.5], [54, 15.5], [52, 17.5], [50, 18], [48, 16.5]] }
        - { kind: grove, area: [[1, 14], [2.5, 11.5], [4.5, 10.5], [6.5, 10.5], [8, 12.5], [8.5, 15], [6.5, 17], [4.5, 18], [2.5, 16.5]] }
        - { kind: hedge, wall: [[67, 20], [61, 19.5], [55, 20]] }
        - { kind: wall, wall: [[19, 20], [11, 20]] }
    objectives:
      - { name: { en: West road, fr: Route de l’ouest }, at: [13, 24], look: banner }
      - { name: { en: The crossroads, fr: Le carrefour }, at: [36, 24], look: shrine }
      - { name: { en: East road, fr: Route de l’est }, at: [59, 24], look: banner }
    sides:
      - id: blue
        name: { en: Blue force, fr: Parti bleu }
        colour: "#1f5fb0"
        list: american
        zone: [[0, 38], [72, 38], [72, 48], [0, 48]]
        units:
          - { id: blue-lieutenant, unit: usLieutenant, at: [30, 44.5], facing: north }
          - { id: blue-left, unit: usRifles, at: [13, 41], facing: north }
          - { id: blue-centre, unit: usRifles, at: [30, 40.5], facing: north }
          - { id: blue-right, unit: usRifles, aboard: blue-half-track }
          - { id: blue-machine-gun, unit: usMachineGun, at: [43, 40], facing: north }
          - { id: blue-mortar, unit: usMortar, at: [22, 45.5], facing: north }
          - { id: blue-bazooka, unit: usBazooka, at: [50, 40], facing: north }
          - { id: blue-gun, unit: usAntiTankGun, at: [20, 40.5], facing: north }
          - { id: blue-tank, unit: usTank, at: [36, 43], facing: north }
          - { id: blue-half-track, unit: usHalfTrack, at: [60, 42], facing: north }
      - id: red
        name: { en: Red force, fr: Parti rouge }
        colour: "#b3261e"
        list: french
        zone: [[0, 0], [72, 0], [72, 10], [0, 10]]
        units:
          - { id: red-lieutenant, unit: usLieutenant, at: [42, 3.5], facing: south }
          - { id: red-left, unit: usRifles, at: [59, 7], facing: south }
          - { id: red-centre, unit: usRifles, at: [42, 7.5], facing: south }
          - { id: red-right, unit: usRifles, aboard: red-half-track }
          - { id: red-machine-gun, unit: usMachineGun, at: [29, 8], facing: south }
          - { id: red-mortar, unit: usMortar, at: [50, 2.5], facing: south }
          - { id: red-bazooka, unit: usBazooka, at: [22, 8], facing: south }
          - { id: red-gun, unit: usAntiTankGun, at: [52, 7.5], facing: south }
          - { id: red-tank, unit: usTank, at: [36, 5], facing: south }
          - { id: red-half-track, unit: usHalfTrack, at: [12, 6], facing: south }
