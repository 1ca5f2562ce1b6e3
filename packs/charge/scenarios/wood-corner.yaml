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
          area: [[0, 17], [64, 17], [84, 21], [120, 30], [120, 36], [83, 27], [63, 23], [0, 23]]
        - kind: wood
          name: { en: The wood, fr: Le bois }
          area: [[0, 52], [14, 48], [29, 52], [38, 62], [40, 80], [0, 80]]
        - { kind: wood, area: [[92, 0], [120, 0], [120, 18], [108, 19], [97, 12]] }
        - { kind: scrub, area: [[104, 56], [112, 52], [119, 57], [118, 68], [107, 68]] }
        - { kind: hill, area: [[32, 3], [46, 1], [58, 3], [60, 10], [47, 13], [34, 11]] }
        - { kind: pond, area: [[3, 32], [9, 29], [15, 33], [13, 39], [5, 40]] }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: '#27509b'
        reds: 3
        facing: east
        divisions:
          - { en: Vanguard, fr: Avant-garde }
          - { en: Main body, fr: Corps de bataille }
        units:
          - { troop: dwarf-scouts, division: 1, at: [58, 20] }
          - { troop: dwarf-warriors, division: 1, at: [51.5, 20], formation: loose }
          - { troop: dwarf-archers, division: 1, at: [45, 20], formation: loose }
          - { troop: dwarf-warriors, division: 2, at: [35, 20], formation: loose }
          - { troop: dwarf-guard, division: 2, at: [28.5, 20], formation: loose, general: true }
          - { troop: dwarf-warriors, division: 2, at: [22, 20], formation: loose }
          - { troop: dwarf-warriors, division: 2, at: [15.5, 20], formation: loose }
          - { troop: dwarf-archers, division: 2, at: [9, 20], formation: loose }
      - id: werewolves
        name: { en: Werewolves, fr: Loups-garous }
        colour: '#8a2f7a'
        reds: 4
        facing: north
        zone: [[42, 52], [100, 52], [100, 80], [42, 80]]
        divisions:
          - { en: The clan, fr: Le clan }
          - { en: The packs, fr: Les meutes }
        units:
          - { troop: werewolves, division: 1, at: [47, 57] }
          - { troop: moon-guard, division: 1, at: [55.5, 57], general: true }
          - { troop: werewolves, division: 1, at: [64, 57] }
          - { troop: werewolves, division: 1, at: [55.5, 63.5] }
          - { troop: wolf-packs, division: 2, at: [76, 57] }
          - { troop: wolf-packs, division: 2, at: [84.5, 57] }
          - { troop: wolf-packs, division: 2, at: [93, 57] }
          - { troop: wolf-packs, division: 2, at: [80, 63.5] }
          - { troop: wolf-packs, division: 2, at: [88.5, 63.5] }
