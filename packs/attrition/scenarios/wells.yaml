scenarios:
  wells:
    name: { en: The Wells, fr: Les Puits }
    summary:
      en: Whoever holds the water at dusk holds the desert. Five turns, three points a well, and neither army will break.
      fr: Qui tient l’eau au crépuscule tient le désert. Cinq tours, trois points par puits, et aucune armée ne cédera.
    minutes: 25
    settings: { turns: 5, objectiveScore: 3, breakPercent: 100 }
    table:
      width: 48
      depth: 32
      ground: desert
      terrain:
        - { kind: hill, area: [[3, 13], [7, 10.5], [12, 11.5], [14, 16], [11.5, 20], [6, 20.5], [3, 17.5]] }
        - { kind: rocks, area: [[15, 22], [18, 20.8], [20.5, 22.5], [19.5, 25], [16, 25]] }
        - { kind: scrub, area: [[27, 7.5], [31, 6.5], [33.5, 8.5], [32, 11], [28, 10.8]] }
        - kind: ruin
          name: { en: Ruined caravanserai, fr: Caravansérail en ruine }
          area: [[21, 13.5], [27, 13.5], [27, 18.5], [21, 18.5]]
        - kind: grove
          name: { en: Oasis, fr: Oasis }
          area: [[40.5, 11.5], [44.5, 10.5], [47.3, 13], [47.3, 19.5], [44, 21.5], [41, 20], [41.8, 16]]
        - { kind: pond, area: [[43.5, 14.5], [45.5, 14], [46.5, 16], [45.5, 18], [43.5, 17.5]] }
    objectives:
      - { name: { en: The high well, fr: Le puits haut }, at: [9, 16], look: well }
      - { name: { en: The old well, fr: Le vieux puits }, at: [24, 16], look: well }
      - { name: { en: The sweet well, fr: Le puits doux }, at: [38.5, 16], look: well }
    sides:
      - id: byzantines
        name: { en: Byzantines, fr: Byzantins }
        colour: '#6b2d86'
        zone: [[2, 26], [46, 26], [46, 31], [2, 31]]
        units:
          - { id: hillmen, card: 130, quality: warriors, at: [9, 27.5], facing: north }
          - { id: slingers, card: 128, quality: militia, at: [16, 28], facing: north }
          - { id: varangians, card: 125, quality: veterans, at: [24, 27], facing: north }
          - { id: cataphracts, card: 124, quality: warriors, at: [32, 28.5], facing: north }
          - { id: pechenegs, card: 127, quality: militia, at: [39, 28.5], facing: north }
      - id: egyptians
        name: { en: Egyptians, fr: Égyptiens }
        colour: '#17786b'
        zone: [[2, 1], [46, 1], [46, 6], [2, 6]]
        units:
          - { id: bedouins, card: 116, quality: warriors, at: [9, 3.5], facing: south }
          - { id: ghazis, card: 120, quality: warriors, at: [16, 4.5], facing: south }
          - { id: daylami, card: 122, quality: veterans, at: [24, 5], facing: south }
          - { id: naphtha, card: 121, quality: militia, at: [31, 4], facing: south }
          - { id: ghulams, card: 114, quality: warriors, at: [39, 3.5], facing: south }
