scenarios:
  far-future:
    name: { en: Relay Nine, fr: Relais Neuf }
    summary:
      en: The same rules among the stars. Drop troopers and a robot swarm fight over a ruined relay station.
      fr: Les mêmes règles parmi les étoiles. Troupes orbitales et essaim de robots se disputent un relais en ruine.
    minutes: 30
    table:
      width: 60
      depth: 40
      ground: desert
      terrain:
        - { kind: ruin, area: [[24.5, 16.5], [35.5, 16.5], [35.5, 23.5], [24.5, 23.5]] }
        - { kind: ruin, area: [[9.5, 12], [16.5, 12], [16.5, 18], [9.5, 18]] }
        - { kind: ruin, area: [[43.5, 22], [50.5, 22], [50.5, 28], [43.5, 28]] }
        - { kind: rocks, area: [[18.5, 27], [18.5, 29], [15.5, 30], [13, 29.5], [11.5, 28], [12, 26], [13.5, 24], [15.5, 24.5], [18.5, 25]] }
        - { kind: rocks, area: [[48.5, 13], [48, 15], [45.5, 16], [43, 15.5], [41, 14], [41.5, 12], [43, 10.5], [45.5, 10], [48.5, 11]] }
        - { kind: hill, area: [[39.5, 30], [38.5, 31.5], [36, 32.5], [32.5, 32], [31, 31], [30.5, 29], [32.5, 27.5], [36, 27.5], [38.5, 28.5]] }
        - { kind: hill, area: [[29.5, 10], [29, 11.5], [25.5, 12.5], [23, 12], [21, 11], [21, 9.5], [22.5, 7.5], [26, 8], [29, 8.5]] }
        - { kind: pond, area: [[6.5, 21], [6, 23], [4.5, 23.5], [2.5, 23], [1.5, 22], [2, 20], [2.5, 18.5], [4.5, 18], [6, 19.5]] }
        - { kind: pond, area: [[58.5, 19], [58, 21], [56.5, 22], [54.5, 21.5], [53.5, 20], [54, 18], [54.5, 16.5], [56.5, 16], [58, 17]] }
    objectives:
      - { name: { en: West mast, fr: Mât ouest }, at: [14, 21], look: banner }
      - { name: { en: The relay, fr: Le relais }, at: [30, 20], look: shrine }
      - { name: { en: East mast, fr: Mât est }, at: [46, 19], look: banner }
    sides:
      - id: guard
        name: { en: Star Guard, fr: Garde stellaire }
        colour: "#1f5fb0"
        list: starguard
        zone: [[0, 32], [60, 32], [60, 40], [0, 40]]
        units:
          - { id: marshal, unit: sgMarshal, at: [23, 37], facing: north }
          - { id: first-troopers, unit: sgTroopers, at: [14, 35], facing: north }
          - { id: second-troopers, unit: sgTroopers, at: [28, 35], facing: north }
          - { id: third-troopers, unit: sgTroopers, aboard: skimmer }
          - { id: repeater, unit: sgRepeater, at: [19, 34], facing: north }
          - { id: skimmer, unit: sgSkimmer, at: [47, 36], facing: north }
      - id: foundry
        name: { en: The Foundry, fr: La Fonderie }
        colour: "#b3261e"
        list: foundry
        zone: [[0, 0], [60, 0], [60, 8], [0, 8]]
        units:
          - { id: overseer, unit: fdOverseer, at: [35, 2.5], facing: south }
          - { id: first-drones, unit: fdDrones, at: [12, 5], facing: south }
          - { id: second-drones, unit: fdDrones, at: [31, 5.5], facing: south }
          - { id: third-drones, unit: fdDrones, at: [46, 5], facing: south }
          - { id: fourth-drones, unit: fdDrones, at: [39.5, 5.5], facing: south }
          - { id: lobber, unit: fdLobber, at: [25, 2.5], facing: south }
          - { id: strider, unit: fdStrider, at: [19, 4], facing: south }
