scenarios:
  covering-fire:
    name: { en: Covering Fire, fr: Tir de couverture }
    summary:
      en: "The original rules’ second example. Five archers cover three elite warriors, who storm a fort held by a catapult and three orcs."
      fr: "Le deuxième exemple des règles d’origine. Cinq archers couvrent trois guerriers d’élite, à l’assaut d’un fortin tenu par une catapulte et trois orques."
    minutes: 5
    lesson: true
    settings: { turns: 3, initiative: first }
    tips:
      - on: choose
        fromTurn: 1
        rule: F8
        text:
          en: "Activate the Archers first, and put them on alert. They can then fire if the orcs attack, or cover the Lion Guard as it charges."
          fr: "Activez d’abord les Archers, et mettez-les en alerte. Ils pourront tirer si les orques attaquent, ou couvrir la charge de la Garde du Lion."
    table:
      width: 30
      depth: 20
      ground: steppe
      terrain:
        - { kind: ruin, rough: false, cover: light, area: [[20, 5], [28, 5], [28, 15], [20, 15]] }
        - { kind: wall, wall: [[28, 5], [20, 5], [20, 15], [28, 15]] }
        - { kind: grove, area: [[9, 5.5], [8, 8], [6, 9], [3.5, 9.5], [2.5, 7], [2, 4], [4, 1.5], [6, 1.5], [8, 3]] }
        - { kind: scrub, rough: false, area: [[13.5, 16.5], [11.5, 16.5], [10, 16], [9.5, 14], [10, 12.5], [11.5, 11.5], [13, 11.5], [14.5, 13], [14.5, 15]] }
    objectives:
      - { name: { en: The fort, fr: Le fortin }, at: [23, 10], look: banner }
    sides:
      - id: elves
        name: { en: Elves, fr: Elfes }
        colour: "#1d7a6b"
        army: elves
        units:
          - { id: archers, unit: archers, at: [4.5, 5.5], facing: east }
          - { id: guard, unit: lionGuard, at: [11.5, 14], facing: east }
      - id: horde
        name: { en: Horde, fr: Horde }
        colour: "#b3261e"
        army: horde
        units:
          - { id: orcs, unit: wildOrcs, at: [22.5, 11.5], facing: west }
          - { id: catapult, unit: catapult, at: [26, 7.5], facing: west }
