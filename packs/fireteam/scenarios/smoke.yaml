scenarios:
  smoke:
    name: { en: Smoke, fr: Fumée }
    summary:
      en: "The original rules’ third example. A sorcerer on alert blinds a ballista just as his own marauders rush it."
      fr: "Le troisième exemple des règles d’origine. Un sorcier en alerte aveugle une baliste à l’instant où ses propres maraudeurs s’élancent."
    minutes: 5
    lesson: true
    settings: { turns: 3, initiative: first }
    tips:
      - on: choose
        fromTurn: 1
        rule: F4
        text:
          en: "The ballista has a shot in reserve. Put the Sorcerer on alert, then charge with the Marauders: his power is resolved before the ballista’s attack."
          fr: "La baliste a un tir en réserve. Mettez le Sorcier en alerte, puis chargez avec les Maraudeurs : son pouvoir se résout avant l’attaque de la baliste."
    table:
      width: 30
      depth: 20
      ground: grass
      terrain:
        - { kind: scrub, rough: false, area: [[17.5, 11], [17, 13.5], [15.5, 14.5], [14, 15], [13, 12.5], [12.5, 9.5], [14, 7], [15.5, 7], [16.5, 8.5]] }
        - { kind: wood, area: [[9.5, 19], [6.5, 19], [4, 18.5], [3, 16.5], [3.5, 15], [6, 14], [9, 14], [10.5, 15.5], [11, 17.5]] }
        - { kind: rocks, area: [[8.5, 5], [8, 6.5], [6.5, 7], [5, 7], [4, 5.5], [3.5, 4.5], [5, 3], [6.5, 3], [7.5, 3.5]] }
        - { kind: pond, area: [[25, 19], [22.5, 19], [20.5, 18.5], [20, 17.5], [20.5, 16.5], [22.5, 16], [24.5, 16], [26, 17], [26, 18]] }
    sides:
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        units:
          - { id: sorcerer, unit: sorcerer, at: [6, 5], facing: east }
          - { id: marauders, unit: marauders, at: [14.5, 11], facing: east }
      - id: elves
        name: { en: Elves, fr: Elfes }
        colour: "#1d7a6b"
        army: elves
        units:
          - { id: ballista, unit: ballista, at: [24, 10], facing: west, starts: reserve }
