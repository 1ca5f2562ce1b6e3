scenarios:
  relay-station:
    name: { en: Relay Station, fr: La station relais }
    summary:
      en: "Far future, edition 3: marines and a walker against raiders, with reserve points, suppression and templates."
      fr: "Futur lointain, édition 3 : des fusiliers et un marcheur contre des pillards, avec points de réserve, suppression et gabarits."
    minutes: 35
    settings: { edition: 3 }
    table:
      width: 42
      depth: 28
      ground: desert
      terrain:
        - { kind: road, area: [[19.5, 0], [22, 0], [22.5, 28], [20, 28]] }
        - { kind: building, area: [[18, 11.5], [24, 11.5], [24, 16.5], [18, 16.5]] }
        - { kind: ruin, area: [[11, 3.5], [16.5, 3.5], [16.5, 9], [11, 9]] }
        - { kind: ruin, area: [[25.5, 19], [31, 19], [31, 24.5], [25.5, 24.5]] }
        - { kind: rocks, area: [[15.5, 21], [15, 23], [13, 24], [11, 24], [10, 22], [9.5, 20], [11, 18], [13, 18], [14.5, 19.5]] }
        - { kind: rocks, area: [[31.5, 9.5], [29, 9.5], [27, 9], [26.5, 7], [27, 5.5], [29, 4], [31, 4], [32.5, 6], [32.5, 8]] }
        - { kind: hill, area: [[12, 14.5], [11.5, 16.5], [10.5, 17.5], [9, 17.5], [8, 15.5], [8, 13.5], [9, 11.5], [10.5, 11.5], [11.5, 13]] }
        - { kind: hill, area: [[31, 16], [30, 14.5], [29.5, 12.5], [31, 11], [32, 11], [33.5, 11], [34.5, 13], [33.5, 15], [32.5, 16.5]] }
        - { kind: wall, wall: [[18, 19], [18, 24]] }
        - { kind: wall, wall: [[24, 4], [24, 9]] }
    objectives:
      - { name: { en: The mast, fr: L’antenne }, at: [21, 6.5], look: banner }
      - { name: { en: The fuel dump, fr: Le dépôt de carburant }, at: [21, 21.5], look: camp }
    sides:
      - id: marines
        name: { en: Marines, fr: Fusiliers }
        colour: "#1f5fb0"
        army: marines
        zone: [[0, 0], [7, 0], [7, 28], [0, 28]]
        units:
          - { id: alpha, unit: marineTeam, at: [3.5, 7], facing: east }
          - { id: bravo, unit: marineTeam, at: [3.5, 21], facing: east }
          - { id: walker, unit: walker, at: [4.5, 14], facing: east }
          - { id: marksman, unit: marksman, at: [2, 25.5], facing: east }
      - id: raiders
        name: { en: Raiders, fr: Pillards }
        colour: "#c4671a"
        army: raiders
        zone: [[35, 0], [42, 0], [42, 28], [35, 28]]
        units:
          - { id: north-band, unit: raiderBand, at: [38.5, 5.5], facing: west }
          - { id: south-band, unit: raiderBand, at: [38.5, 23], facing: west }
          - { id: gunners, unit: gunCrew, at: [38, 10.5], facing: west }
          - { id: cutthroats, unit: cutthroats, at: [38, 16.5], facing: west }
          - { id: prophet, unit: prophet, at: [40.5, 13.5], facing: west }
