scenarios:
  bocage:
    name: { en: The Sunken Lane, fr: Le chemin creux }
    summary:
      en: Normandy, 1944. A Free French column feels its way through hedges and orchards, where nothing is seen until it is close.
      fr: Normandie, 1944. Une colonne de la France libre tâtonne entre haies et vergers, où l’on ne voit rien venir.
    minutes: 45
    table:
      width: 72
      depth: 48
      ground: grass
      terrain:
        - { kind: road, area: [[42, 48], [46, 48], [44, 33], [38, 22], [36, 0], [32, 0], [34, 23], [40, 34]] }
        - { kind: road, area: [[0, 22], [0, 26], [18, 27], [36, 26], [34.5, 22], [18, 23]] }
        - { kind: crops, cover: light, rough: false, area: [[3, 30], [17, 31], [17, 38], [3, 38]] }
        - { kind: crops, cover: light, rough: false, area: [[52, 5], [68, 5], [68, 14], [53, 15]] }
        - { kind: grove, area: [[21, 30], [31, 30], [31, 37], [21, 37]] }
        - { kind: grove, area: [[5, 11.5], [17, 11.5], [17, 18.5], [5, 18.5]] }
        - { kind: wood, area: [[57, 35], [56, 37.5], [54, 39.5], [50.5, 39], [49.5, 36.5], [48.5, 33.5], [51, 31], [54, 31], [56, 32.5]] }
        - { kind: wood, area: [[29, 14], [28, 17], [25.5, 17.5], [23.5, 17], [21, 15.5], [21.5, 13], [23, 10.5], [25.5, 10.5], [27.5, 11.5]] }
        - { kind: pond, area: [[70, 27], [69, 28.5], [67.5, 29.5], [65.5, 29], [64, 28], [64, 26], [65.5, 25], [67.5, 24.5], [69, 25.5]] }
        - { kind: building, area: [[41, 17.5], [47, 17.5], [47, 22.5], [41, 22.5]] }
        - { kind: building, area: [[49.5, 22.5], [56.5, 22.5], [56.5, 27.5], [49.5, 27.5]] }
        - { kind: building, area: [[39.5, 8], [44.5, 8], [44.5, 14], [39.5, 14]] }
        - { kind: hedge, wall: [[1, 28.5], [18, 29], [33, 28.5]] }
        - { kind: hedge, wall: [[1, 20], [18, 21], [31, 20]] }
        - { kind: hedge, wall: [[47, 30], [62, 30.5]] }
        - { kind: hedge, wall: [[50, 17], [69, 17]] }
        - { kind: hedge, wall: [[19, 31], [19, 38]] }
    objectives:
      - { name: { en: The lane, fr: Le chemin }, at: [12, 24.5], look: banner }
      - { name: { en: The calvary, fr: Le calvaire }, at: [35, 24], look: shrine }
      - { name: { en: The farm, fr: La ferme }, at: [58, 23], look: well }
    sides:
      - id: french
        name: { en: Free French, fr: Français libres }
        colour: "#1f5fb0"
        list: french
        zone: [[0, 38], [72, 38], [72, 48], [0, 48]]
        units:
          - { id: lieutenant, unit: frLieutenant, at: [34, 44.5], facing: north }
          - { id: marines, unit: frMarines, aboard: half-track }
          - { id: volunteers, unit: frVolunteers, at: [11, 41], facing: north }
          - { id: rifles, unit: usRifles, at: [33, 40.5], facing: north }
          - { id: machine-gun, unit: usMachineGun, at: [24, 40], facing: north }
          - { id: mortar, unit: usMortar, at: [18, 45], facing: north }
          - { id: bazooka, unit: usBazooka, at: [39, 41], facing: north }
          - { id: flamethrower, unit: usFlamethrower, at: [28, 41.5], facing: north }
          - { id: tank, unit: usTank, at: [44, 43], facing: north }
          - { id: half-track, unit: usHalfTrack, at: [62, 41], facing: north }
      - id: germans
        name: { en: Germans, fr: Allemands }
        colour: "#b3261e"
        list: german
        zone: [[0, 0], [72, 0], [72, 10], [0, 10]]
        units:
          - { id: officer, unit: deLieutenant, at: [39, 3], facing: south }
          - { id: first-grenadiers, unit: deGrenadiers, at: [12, 7.5], facing: south }
          - { id: second-grenadiers, unit: deGrenadiers, at: [58, 7.5], facing: south }
          - { id: assault-squad, unit: deAssaultSquad, at: [29, 7], facing: south }
          - { id: reservists, unit: deReservists, at: [48, 6], facing: south }
          - { id: nest, unit: deMachineGun, at: [19, 8], facing: south }
          - { id: enemy-mortar, unit: deMortar, at: [23, 2.5], facing: south }
          - { id: rocket-team, unit: deRocketTeam, at: [38, 7], facing: south }
          - { id: anti-tank-gun, unit: deAntiTankGun, at: [65, 7.5], facing: south }
          - { id: tank-destroyer, unit: deTankDestroyer, at: [34, 3.5], facing: south }
