scenarios:
  wood-corner:
    name: { en: The Corner of the Wood, fr: Au coin du bois }
    summary:
      en: Dwarves strung out along a road, in loose order, must form a line before the werewolves and their packs get round it.
      fr: Des nains étirés sur une route, en ordre lâche, doivent former une ligne avant que les loups-garous et leurs meutes ne la contournent.
    minutes: 35
    table:
      width: 120
      depth: 80
      terrain:
        - kind: road
          area: [[0, 9], [30, 17], [62, 30], [92, 34], [120, 33], [120, 38], [91, 39], [60, 35], [28, 22], [0, 14]]
        - kind: wood
          name: { en: The wood, fr: Le bois }
          area: [[0, 52], [14, 48], [29, 52], [38, 62], [40, 80], [0, 80]]
        - { kind: wood, area: [[92, 0], [120, 0], [120, 18], [108, 19], [97, 12]] }
        - { kind: scrub, area: [[50, 68], [58, 65], [65, 70], [63, 78], [52, 78]] }
        - { kind: hill, area: [[52, 3], [68, 1], [80, 6], [79, 16], [66, 19], [54, 13]] }
        - { kind: pond, area: [[3, 32], [9, 29], [15, 33], [13, 39], [5, 40]] }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: '#27509b'
        reds: 3
        facing: 110
        divisions:
          - { en: Vanguard, fr: Avant-garde }
          - { en: Main body, fr: Corps de bataille }
        units:
          - { troop: dwarf-scouts, division: 1, at: [60, 32], facing: 112 }
          - { troop: dwarf-warriors, division: 1, at: [53.7, 29.4], facing: 112, formation: loose }
          - { troop: dwarf-archers, division: 1, at: [47.4, 26.8], facing: 112, formation: loose }
          - { troop: dwarf-warriors, division: 2, at: [36, 22.2], facing: 112, formation: loose }
          - { troop: dwarf-guard, division: 2, at: [29.6, 19.8], facing: 108, formation: loose, general: true }
          - { troop: dwarf-warriors, division: 2, at: [23, 17.8], facing: 105, formation: loose }
          - { troop: dwarf-warriors, division: 2, at: [16.4, 16], facing: 105, formation: loose }
          - { troop: dwarf-archers, division: 2, at: [9.8, 14.2], facing: 105, formation: loose }
      - id: werewolves
        name: { en: Werewolves, fr: Loups-garous }
        colour: '#8a2f7a'
        reds: 4
        facing: 315
        zone: [[68, 80], [68, 68], [104, 40], [120, 40], [120, 80]]
        divisions:
          - { en: The clan, fr: Le clan }
          - { en: Left packs, fr: Meutes de gauche }
          - { en: Right packs, fr: Meutes de droite }
        units:
          - { troop: werewolves, division: 1, at: [96, 72] }
          - { troop: moon-guard, division: 1, at: [102, 66], general: true }
          - { troop: werewolves, division: 1, at: [108, 60] }
          - { troop: werewolves, division: 1, at: [114, 54] }
          - { troop: wolf-packs, division: 2, at: [76, 73] }
          - { troop: wolf-packs, division: 2, at: [82, 67] }
          - { troop: wolf-packs, division: 2, at: [88, 61] }
          - { troop: wolf-packs, division: 3, at: [98, 53] }
          - { troop: wolf-packs, division: 3, at: [104, 47] }
