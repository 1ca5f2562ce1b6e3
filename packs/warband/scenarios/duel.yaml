figures:
  pyromancer:
    name: { en: Pyromancer, fr: Pyromancienne }
    quality: 3
    combat: 2
    rules: [highCaster]
    look: { weapon: staff, head: crown }
  oldMagician:
    name: { en: Old Magician, fr: Vieux magicien }
    quality: 4
    combat: 1
    rules: [magicUser]
    look: { weapon: staff, head: hat }
  acolyte:
    name: { en: Acolyte, fr: Acolyte }
    quality: 3
    combat: 1
    rules: [mediumCaster]
    look: { weapon: staff, head: turban }
  hiredBlade:
    name: { en: Hired Blade, fr: Lame à gages }
    quality: 4
    combat: 3
    rules: [desertWalk]
    look: { weapon: sword, shield: round, head: turban }
  lich:
    name: { en: Lich, fr: Liche }
    quality: 3
    combat: 2
    rules: [highCaster, undead]
    look: { body: skeleton, weapon: scythe, head: crown }

bands:
  tower:
    name: { en: The Ember Tower, fr: La Tour des Braises }
    summary:
      en: A master of fire, a pupil, an old Magic-User and their hired guards.
      fr: Une maîtresse du feu, son élève, un vieux magicien et leurs gardes à gages.
    figures:
      - { figure: pyromancer, list: ember }
      - { figure: oldMagician }
      - { figure: acolyte, list: dawn }
      - { figure: hiredBlade, count: 3 }
  outcasts:
    name: { en: The Outcasts, fr: Les Bannis }
    summary:
      en: A lich, a witch and a sorcerer, with the dead for an escort and more to call.
      fr: Une liche, une sorcière et un sorcier, escortés de morts et prêts à en appeler d’autres.
    pool: 28
    figures:
      - { figure: lich, list: barrow }
      - { figure: fenSorcerer }
      - { figure: mistWitch, list: mist }
      - { figure: skeleton, count: 2 }
      - { figure: shambler }

scenarios:
  duel:
    name: { en: Duel at the Ring of Stones, fr: Duel au cercle de pierres }
    summary:
      en: Three casters a side, and a thin escort. A band that loses all its casters loses the duel.
      fr: Trois lanceurs de sorts par camp, et une maigre escorte. La bande qui les perd tous perd le duel.
    minutes: 25
    settings:
      vital: casters
      bandPoints: 200
      personalityShare: 2
    table:
      width: 72
      depth: 54
      ground: desert
      terrain:
        - kind: hill
          name: { en: The altar mound, fr: Le tertre de l’autel }
          area: [[43.5, 27.5], [41.5, 30.5], [39, 32.5], [34, 33], [30.5, 31], [28.5, 27.5], [31, 23.5], [34, 21], [37.5, 21], [41.5, 24]]
        - { kind: rocks, area: [[47.5, 29], [46.5, 28], [46.5, 26], [48.5, 24.5], [49.5, 26], [49.5, 28]] }
        - { kind: rocks, area: [[40, 38], [40.5, 35.5], [42, 34.5], [44, 35.5], [43.5, 37.5], [42.5, 38.5]] }
        - { kind: rocks, area: [[28.5, 35.5], [29.5, 34.5], [31.5, 35.5], [32, 37.5], [30, 38], [28, 37]] }
        - { kind: rocks, area: [[24.5, 24.5], [25.5, 26.5], [25.5, 28], [24, 29], [22.5, 28.5], [22.5, 26]] }
        - { kind: rocks, area: [[32, 16.5], [32, 18], [30, 19.5], [28, 19], [28, 17], [30.5, 15.5]] }
        - { kind: rocks, area: [[44, 18.5], [42, 19], [40, 18], [40, 16.5], [41.5, 15.5], [43.5, 16.5]] }
        - { kind: pond, area: [[10.5, 38], [9.5, 40], [7, 41], [4.5, 40.5], [3, 38.5], [4, 36.5], [7, 35], [9.5, 36]] }
        - kind: grove
          name: { en: Palm grove, fr: Palmeraie }
          area: [[13.5, 27], [13, 30.5], [9, 32], [4, 29.5], [2, 27], [3.5, 24], [8.5, 22], [12, 24]]
        - kind: ruin
          name: { en: Fallen temple, fr: Temple effondré }
          area: [[59, 21], [68, 20], [69, 30], [65, 30.5], [65, 34], [60, 34]]
        - { kind: wall, wall: [[57, 14], [63, 13], [68, 14.5]] }
        - { kind: scrub, area: [[13, 9], [11, 11.5], [8, 12.5], [5, 11.5], [3, 9], [4.5, 7], [7.5, 5.5], [11.5, 7]] }
        - { kind: scrub, area: [[69, 46], [67, 48.5], [64.5, 49.5], [60.5, 49], [59, 46], [60.5, 43.5], [63.5, 42.5], [67.5, 43]] }
    objectives:
      - { name: { en: The altar, fr: L’autel }, at: [36, 27], look: shrine }
    sides:
      - id: tower
        name: { en: The Ember Tower, fr: La Tour des Braises }
        colour: '#0f6f72'
        band: tower
        zone: [[16, 43], [56, 43], [56, 53], [16, 53]]
        facing: north
        at: [[36, 50], [28, 50], [44, 50], [30, 45], [36, 45], [42, 45]]
      - id: outcasts
        name: { en: The Outcasts, fr: Les Bannis }
        colour: '#5b3a8c'
        band: outcasts
        zone: [[16, 1], [56, 1], [56, 11], [16, 11]]
        facing: south
        at: [[36, 4], [44, 4], [28, 4], [30, 9], [42, 9], [36, 9]]
