scenarios:
  desert:
    name: { en: The Last Water, fr: Le dernier puits }
    summary:
      en: Tunisia, 1943. Lorried infantry and guns race along a track for the only wells in forty miles.
      fr: Tunisie, 1943. Fantassins portés et canons foncent sur la piste vers les seuls puits à des lieues à la ronde.
    minutes: 45
    table:
      width: 72
      depth: 48
      ground: desert
      terrain:
        - { kind: road, area: [[52, 48], [56.5, 48], [50.5, 0], [46, 0]] }
        - { kind: hill, area: [[34.5, 33], [33, 35], [30.5, 36], [27, 36.5], [23.5, 35.5], [23, 34], [22, 32], [24, 30], [27, 30], [30.5, 30], [32.5, 31]] }
        - { kind: hill, area: [[32.5, 14], [31.5, 16], [29, 17], [26, 17], [23, 17], [21, 15], [21.5, 13], [23, 11.5], [26, 11], [29.5, 10.5], [31.5, 12]] }
        - { kind: rocks, area: [[16.5, 29], [15, 31], [12.5, 32], [10, 32], [8.5, 30], [8, 28], [10, 26.5], [12.5, 26], [15, 27.5]] }
        - { kind: rocks, area: [[14.5, 18.5], [14, 20], [11.5, 21.5], [9, 21], [7, 19.5], [7.5, 17.5], [9, 16], [11.5, 16], [13.5, 17]] }
        - { kind: grove, area: [[66.5, 24], [65, 28], [62, 29.5], [58.5, 29], [56.5, 26], [56, 22], [59, 18.5], [62, 18], [65, 20]] }
        - { kind: ruin, area: [[37.5, 26.5], [44.5, 26.5], [44.5, 31.5], [37.5, 31.5]] }
        - { kind: ruin, area: [[36.5, 16.5], [43.5, 16.5], [43.5, 21.5], [36.5, 21.5]] }
        - { kind: scrub, area: [[46.5, 41], [45.5, 43], [43, 44], [39.5, 43.5], [37.5, 42], [37, 40], [39.5, 38.5], [43, 38.5], [45.5, 39.5]] }
        - { kind: scrub, area: [[43.5, 7], [43, 9], [40, 10], [36.5, 9.5], [35, 8], [34, 6], [36.5, 4.5], [40, 4.5], [42.5, 5]] }
        - { kind: scrub, area: [[23.5, 41], [21.5, 42.5], [19.5, 43.5], [17, 43.5], [15, 42], [15, 40], [17, 39], [19.5, 39], [22, 39.5]] }
        - { kind: scrub, area: [[21.5, 7], [21, 8.5], [18.5, 9.5], [16, 9.5], [14, 8], [14.5, 6], [16, 5], [18.5, 5], [21.5, 5.5]] }
    objectives:
      - { name: { en: The cairn, fr: Le cairn }, at: [12, 24], look: banner }
      - { name: { en: The old fort, fr: Le vieux fort }, at: [37, 24], look: camp }
      - { name: { en: The wells, fr: Les puits }, at: [58, 24], look: well }
    sides:
      - id: british
        name: { en: British, fr: Britanniques }
        colour: "#1f5fb0"
        list: british
        zone: [[0, 38], [72, 38], [72, 48], [0, 48]]
        units:
          - { id: lieutenant, unit: ukLieutenant, at: [36, 44], facing: north }
          - { id: section, unit: ukSection, aboard: lorry }
          - { id: guards, unit: ukGuards, at: [36, 40], facing: north }
          - { id: commandos, unit: ukCommandos, at: [11, 40.5], facing: north }
          - { id: machine-gun, unit: ukMachineGun, at: [41, 40], facing: north }
          - { id: field-gun, unit: ukHowitzer, at: [45, 42], facing: north }
          - { id: anti-tank-gun, unit: ukAntiTankGun, at: [19, 40.5], facing: north }
          - { id: cruiser, unit: ukTank, at: [28, 43], facing: north }
          - { id: carrier, unit: ukCarrier, at: [62, 42], facing: north }
          - { id: lorry, unit: ukLorry, at: [53.5, 42], facing: north }
      - id: germans
        name: { en: Germans, fr: Allemands }
        colour: "#b3261e"
        list: german
        zone: [[0, 0], [72, 0], [72, 10], [0, 10]]
        units:
          - { id: officer, unit: deLieutenant, at: [33, 3.5], facing: south }
          - { id: first-grenadiers, unit: deGrenadiers, aboard: enemy-lorry }
          - { id: second-grenadiers, unit: deGrenadiers, at: [34, 8], facing: south }
          - { id: third-grenadiers, unit: deGrenadiers, at: [10, 7.5], facing: south }
          - { id: nest, unit: deMachineGun, at: [40, 8], facing: south }
          - { id: mortar, unit: deMortar, at: [43, 3], facing: south }
          - { id: enemy-gun, unit: deAntiTankGun, at: [18, 7.5], facing: south }
          - { id: panzer, unit: deTank, at: [26, 5], facing: south }
          - { id: half-track, unit: deHalfTrack, at: [60, 6], facing: south }
          - { id: enemy-lorry, unit: deLorry, at: [49, 6], facing: south }
