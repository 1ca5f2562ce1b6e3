scenarios:
  first-contact:
    name: { en: First Contact, fr: Premier contact }
    summary:
      en: Two patrols make for the same well. Four units a side, with a hint as each rule comes up.
      fr: Deux patrouilles visent le même puits. Quatre unités par camp, et un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings: { turns: 4, extraTurn: 7, rearrange: false }
    tips:
      - on: choose
        fromTurn: 1
        rule: P2
        text:
          en: "Every unit has one die in the bag, and they come out one at a time. This one is yours: tap a unit to give it an order. You cannot know who goes next."
          fr: "Chaque unité a un dé dans le sac, et ils sortent un par un. Celui-ci est à vous : touchez une unité pour lui donner un ordre. Nul ne sait qui jouera ensuite."
      - on: order
        fromTurn: 1
        rule: P3
        text:
          en: "Tap the ground to Advance or Run, or tap an enemy to shoot. Get a squad behind the hedge by the well: whoever holds the well at the end scores for it."
          fr: "Touchez le sol pour Avancer ou Courir, ou un ennemi pour tirer. Menez un groupe derrière la haie près du puits : qui tient le puits à la fin marque ses points."
      - on: duck
        fromTurn: 1
        rule: P3
        text:
          en: "Each unit acts once a turn, with a die from the bag. Going Down makes these men harder to hit, but it spends their die: they will do nothing else this turn."
          fr: "Chaque unité agit une fois par tour, avec un dé tiré du sac. Se mettre À terre rend ces hommes plus durs à toucher, mais dépense leur dé : ils ne feront rien d’autre ce tour-ci."
      - on: pinned
        fromTurn: 1
        rule: P6
        text:
          en: Fire pins before it kills. Each pin spoils a unit’s aim and its morale, and a pinned unit must pass a test to obey.
          fr: Le feu cloue au sol avant de tuer. Chaque marqueur gâte le tir et le moral d’une unité, qui doit alors réussir un test pour obéir.
      - on: orderTest
        fromTurn: 1
        rule: P5
        text:
          en: A unit that passes sheds one pin. Keep your lieutenant close to help it, or use Rally to shed several.
          fr: Une unité qui réussit perd un marqueur. Gardez votre lieutenant tout près pour l’aider, ou ordonnez un Ralliement pour en retirer plusieurs.
      - on: order
        fromTurn: 2
        rule: P3
        text:
          en: Nothing worth shooting at? Give Ambush, and fire later at an enemy as it crosses the open.
          fr: Rien qui vaille un tir ? Ordonnez une Embuscade, pour tirer plus tard sur un ennemi qui passe à découvert.
      - on: ambush
        fromTurn: 1
        rule: P3
        text:
          en: Your ambush is ready. Tap the point on the enemy’s path where it is nearest and has least cover.
          fr: Votre embuscade est prête. Touchez le point du trajet où l’ennemi est le plus proche et le moins abrité.
      - on: order
        fromTurn: 3
        rule: P11
        text:
          en: An assault destroys the loser outright. Pin the enemy first, or wait until it has acted, so that it cannot shoot you down on the way in.
          fr: Un assaut détruit le perdant. Clouez d’abord l’ennemi au sol, ou attendez qu’il ait agi, pour qu’il ne vous fauche pas en chemin.
    table:
      width: 48
      depth: 32
      ground: grass
      terrain:
        - { kind: road, area: [[30, 0], [34, 0], [33, 12], [35, 22], [35, 32], [31, 32], [31, 22.5], [29, 12]] }
        - { kind: crops, cover: light, rough: false, area: [[3, 21.5], [15, 21.5], [15, 28.5], [3, 28.5]] }
        - { kind: crops, cover: light, rough: false, area: [[37.5, 2], [46.5, 2], [46.5, 10], [37.5, 10]] }
        - { kind: wood, area: [[11.5, 11], [10.5, 14], [8, 15.5], [4.5, 15.5], [2, 12.5], [2.5, 9.5], [5, 7], [8, 5.5], [11, 7.5]] }
        - { kind: grove, area: [[46.5, 23], [45, 25.5], [43, 27], [39.5, 26], [38, 24.5], [38, 22], [40, 20], [43, 19], [45.5, 20.5]] }
        - { kind: building, area: [[36, 12], [43, 12], [43, 17], [36, 17]] }
        - { kind: hedge, wall: [[15, 19.5], [22, 20], [29, 19.5]] }
        - { kind: wall, wall: [[15, 11], [21, 10.5], [26, 11]] }
    objectives:
      - { name: { en: The well, fr: Le puits }, at: [22, 16], look: well }
    sides:
      - id: americans
        name: { en: Americans, fr: Américains }
        colour: "#1f5fb0"
        list: american
        zone: [[0, 25], [48, 25], [48, 32], [0, 32]]
        units:
          - { id: first-squad, unit: usRifles, at: [20, 28.5], facing: north }
          - { id: second-squad, unit: usRifles, at: [38, 29], facing: north }
          - { id: lieutenant, unit: usLieutenant, at: [25, 29.5], facing: north }
          - { id: machine-gun, unit: usMachineGun, at: [12, 26.5], facing: north }
      - id: germans
        name: { en: Germans, fr: Allemands }
        colour: "#b3261e"
        list: german
        zone: [[0, 0], [48, 0], [48, 7], [0, 7]]
        units:
          - { id: grenadiers, unit: deGrenadiers, at: [17, 3], facing: south }
          - { id: reservists, unit: deReservists, at: [37, 3], facing: south }
          - { id: officer, unit: deLieutenant, at: [23, 2.5], facing: south }
          - { id: nest, unit: deMachineGun, at: [43, 5], facing: south }
