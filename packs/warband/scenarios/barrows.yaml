scenarios:
  barrows:
    name: { en: The Barrows Wake, fr: Le Réveil des tertres }
    summary:
      en: Raiders have come over the ford to rob the barrows, whose owners object. Two full bands, under whatever sky the dice bring.
      fr: Des pillards passent le gué pour fouiller les tertres, dont les occupants protestent. Deux bandes complètes, sous le ciel que voudront les dés.
    minutes: 45
    weather: roll
    table:
      width: 90
      depth: 66
      ground: steppe
      terrain:
        - { kind: river, area: [[0, 42], [9.5, 40.5], [18.5, 36.5], [27, 35], [35, 36], [35, 32], [27, 31], [17.5, 32.5], [8.5, 36.5], [0, 38]] }
        - { kind: ford, area: [[35, 32], [47, 33], [47, 37], [35, 36]] }
        - { kind: river, area: [[47, 37], [55, 38], [63, 37], [63, 33], [55, 34], [47, 33]] }
        - kind: marsh
          name: { en: The mere, fr: La fagne }
          area: [[84.5, 33], [83.5, 37], [78, 40], [73.5, 42.5], [67, 41], [62, 38], [62, 34], [65.5, 31], [70.5, 28], [77, 28], [81.5, 30.5]]
        - { kind: road, area: [[46, 66], [45, 55], [43.5, 45], [43, 36.5], [39, 36.5], [39.5, 45], [41, 55], [42, 66]] }
        - { kind: road, area: [[43, 32.5], [44, 24.5], [48, 13.5], [49, 0], [45, 0], [44, 12.5], [40, 23.5], [39, 32.5]] }
        - kind: hill
          name: { en: The king’s barrow, fr: Le tumulus du roi }
          area: [[36, 18], [35, 21.5], [31.5, 24.5], [28, 25], [22, 24], [21, 21.5], [21.5, 19], [24.5, 16], [28, 15.5], [33.5, 15]]
        - kind: hill
          name: { en: The queen’s barrow, fr: Le tumulus de la reine }
          area: [[67.5, 21], [65.5, 23.5], [62, 24.5], [58.5, 24], [55.5, 22], [55, 19], [55.5, 16], [59.5, 15.5], [64.5, 16], [67, 18.5]]
        - { kind: ruin, area: [[76, 8], [85, 7], [86, 15], [77, 16]] }
        - { kind: rocks, area: [[13.5, 17.5], [12, 19], [7.5, 20.5], [5, 18], [5, 15.5], [8, 14], [11.5, 14.5]] }
        - { kind: wood, area: [[23.5, 53.5], [22.5, 57.5], [17, 59], [9.5, 57], [5, 54.5], [4.5, 51], [7.5, 46.5], [13, 45.5], [17, 46.5], [23.5, 49]] }
        - kind: building
          name: { en: Chapel, fr: Chapelle }
          area: [[76, 55], [85, 55], [85, 62], [76, 62]]
        - { kind: wall, wall: [[52, 46], [59, 45.5], [66, 47.5]] }
    objectives:
      - { name: { en: The king’s hoard, fr: Le trésor du roi }, at: [28, 20], look: shrine }
      - { name: { en: The ford, fr: Le gué }, at: [41, 34], look: banner }
      - { name: { en: The raiders’ loot, fr: Le butin des pillards }, at: [58, 50], look: camp }
    sides:
      - id: raiders
        name: { en: Redtusk Raiders, fr: Pillards Croc-Rouge }
        colour: '#b3321f'
        band: redtusk
        zone: [[26, 53], [72, 53], [72, 65], [26, 65]]
        facing: north
        at: [[44, 60], [44, 55.5], [49, 63], [62, 56], [38, 55.5], [39, 63], [31, 57], [56, 58], [35, 59], [39.5, 59], [48.5, 59], [52.5, 59], [49, 55], [53, 55], [28, 61], [34.5, 55]]
      - id: dead
        name: { en: Barrow Host, fr: Ost des Tertres }
        colour: '#5b3a8c'
        band: barrow
        zone: [[20, 1], [70, 1], [70, 13], [20, 13]]
        facing: south
        at: [[45, 5], [60, 9], [39, 5], [35, 10], [45, 11], [55, 10], [28, 9], [40, 11], [50, 11], [51, 5]]
