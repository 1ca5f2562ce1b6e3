scenarios:
  barrage:
    name: { en: Barrage, fr: Tir de barrage }
    summary:
      en: "The original rules’ first example. Five musketeers are on alert as cavalry charge the warriors 8″ ahead of them."
      fr: "Le premier exemple des règles d’origine. Cinq mousquetaires sont en alerte quand la cavalerie charge les guerriers postés 8″ devant eux."
    minutes: 5
    lesson: true
    settings: { turns: 3, initiative: second }
    tips:
      - on: react
        fromTurn: 1
        rule: F8
        text:
          en: "In the example the musketeers shoot in pairs: two supported attacks at 3k3, and the leader’s own. The riders who survive finish their charge."
          fr: "Dans l’exemple, les mousquetaires tirent par deux : deux attaques soutenues à 3k3, et celle du meneur. Les cavaliers qui survivent achèvent leur charge."
    table:
      width: 30
      depth: 20
      ground: grass
      terrain:
        - { kind: hill, area: [[7.5, 9], [7, 12], [4.5, 13.5], [2, 13.5], [1, 10.5], [0.5, 7.5], [2.5, 4.5], [4.5, 4], [6.5, 6]] }
        - { kind: grove, area: [[27.5, 3], [26.5, 4.5], [24.5, 5], [22, 5], [21, 3.5], [20.5, 2.5], [22.5, 1], [24.5, 1], [26.5, 1.5]] }
        - { kind: marsh, area: [[18.5, 19], [15.5, 19], [13, 19], [12, 17.5], [12.5, 16.5], [15, 15.5], [18, 16], [19.5, 17], [20, 18]] }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: "#1f5fb0"
        army: dwarves
        units:
          - { id: musketeers, unit: musketeers, at: [3.5, 9], facing: east, starts: alert }
          - { id: warriors, unit: shieldbearers, at: [11.5, 10], facing: east }
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        units:
          - { id: riders, unit: nightRiders, at: [22, 10], facing: west }
