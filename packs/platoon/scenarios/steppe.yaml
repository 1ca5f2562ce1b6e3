scenarios:
  steppe:
    name: { en: The Collective Farm, fr: Le kolkhoze }
    summary:
      en: Ukraine, 1943. Tanks duel across open steppe, while the infantry works along a dry gully.
      fr: Ukraine, 1943. Les chars s’affrontent dans la steppe, pendant que l’infanterie suit un ravin à sec.
    minutes: 45
    table:
      width: 72
      depth: 48
      ground: steppe
      terrain:
        - { kind: road, area: [[0, 29], [0, 33], [72, 19], [72, 15]] }
        - { kind: hill, area: [[64.5, 34], [62, 36], [59.5, 37.5], [56, 39], [53, 37], [49.5, 35.5], [49.5, 33], [52, 30.5], [56, 29.5], [60, 30.5], [62.5, 31.5]] }
        - { kind: hill, area: [[24.5, 13], [22.5, 15.5], [20, 17], [16, 17.5], [12.5, 16.5], [11, 14.5], [9.5, 12], [12, 9.5], [16, 9], [20, 9.5], [23.5, 10.5]] }
        - { kind: crops, cover: light, rough: false, area: [[27, 34.5], [43, 34.5], [43, 41.5], [27, 41.5]] }
        - { kind: crops, cover: light, rough: false, area: [[32, 5.5], [48, 5.5], [48, 12.5], [32, 12.5]] }
        - { kind: scrub, area: [[4, 20], [12, 21], [20, 20], [24, 23], [19, 26], [11, 26], [4, 25]] }
        - { kind: scrub, area: [[66, 25], [65.5, 27], [62, 28], [58.5, 27], [55, 26], [55, 24], [58, 22.5], [62, 22], [66, 23.5]] }
        - { kind: building, area: [[28.5, 16], [35.5, 16], [35.5, 21], [28.5, 21]] }
        - { kind: building, area: [[37.5, 27], [44.5, 27], [44.5, 32], [37.5, 32]] }
        - { kind: marsh, area: [[16, 35], [15.5, 36.5], [12.5, 37.5], [10.5, 37], [8, 36], [8, 34], [10, 33], [12.5, 32.5], [14.5, 33.5]] }
        - { kind: wall, wall: [[23, 32], [31, 30.5]] }
        - { kind: wall, wall: [[42, 17.5], [50, 16]] }
    objectives:
      - { name: { en: The gully, fr: Le ravin }, at: [14, 24], look: banner }
      - { name: { en: The farmyard, fr: La cour }, at: [36.5, 24], look: well }
      - { name: { en: The depot, fr: Le dépôt }, at: [59, 24], look: camp }
    sides:
      - id: soviets
        name: { en: Soviets, fr: Soviétiques }
        colour: "#b3261e"
        list: soviet
        zone: [[0, 38], [72, 38], [72, 48], [0, 48]]
        units:
          - { id: lieutenant, unit: suLieutenant, at: [34, 45], facing: north }
          - { id: rifles, unit: suRifles, at: [36, 40.5], facing: north }
          - { id: conscripts, unit: suConscripts, at: [17, 41], facing: north }
          - { id: riders, unit: suTankRiders, at: [62, 41], facing: north }
          - { id: machine-gun, unit: suMachineGun, at: [30, 40], facing: north }
          - { id: mortar, unit: suHeavyMortar, at: [41, 45.5], facing: north }
          - { id: anti-tank-rifle, unit: suAntiTankRifle, at: [42, 40], facing: north }
          - { id: tank, unit: suTank, at: [48, 42], facing: north }
          - { id: tank-destroyer, unit: suTankDestroyer, at: [24, 43], facing: north }
      - id: germans
        name: { en: Germans, fr: Allemands }
        colour: "#1f5fb0"
        list: german
        zone: [[0, 0], [72, 0], [72, 10], [0, 10]]
        units:
          - { id: officer, unit: deLieutenant, at: [38, 3], facing: south }
          - { id: first-grenadiers, unit: deGrenadiers, at: [36, 7.5], facing: south }
          - { id: second-grenadiers, unit: deGrenadiers, aboard: half-track }
          - { id: reservists, unit: deReservists, at: [9, 7], facing: south }
          - { id: nest, unit: deMachineGun, at: [42, 8], facing: south }
          - { id: infantry-gun, unit: deHowitzer, at: [47, 7], facing: south }
          - { id: rocket-team, unit: deRocketTeam, at: [31, 8], facing: south }
          - { id: anti-tank-gun, unit: deAntiTankGun, at: [53, 7], facing: south }
          - { id: panzer, unit: deTank, at: [27, 5], facing: south }
          - { id: half-track, unit: deHalfTrack, at: [61, 6], facing: south }
