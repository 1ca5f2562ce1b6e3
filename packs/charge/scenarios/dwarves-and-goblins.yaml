scenarios:
  dwarves-and-goblins:
    name: { en: Dwarves and Goblins, fr: Nains et gobelins }
    summary:
      en: The author’s own test, on a bare table. Nine well-led dwarf units must break through sixteen unruly ones before the orcs turn their flank.
      fr: Le test de l’auteur, sur une table nue. Neuf unités naines bien commandées doivent en percer seize, indisciplinées, avant que les orques ne les débordent.
    minutes: 45
    table: { width: 120, depth: 80, ground: steppe }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: '#27509b'
        reds: 3
        facing: north
        zone: [[0, 56], [120, 56], [120, 80], [0, 80]]
        divisions:
          - { en: Left wing, fr: Aile gauche }
          - { en: Centre, fr: Centre }
          - { en: Right wing, fr: Aile droite }
        units:
          - { troop: dwarf-archers, division: 1, at: [31, 64] }
          - { troop: dwarf-warriors, division: 1, at: [39.5, 64] }
          - { troop: dwarf-warriors, division: 2, at: [51, 62] }
          - { troop: dwarf-guard, division: 2, at: [59.5, 62], general: true }
          - { troop: dwarf-warriors, division: 2, at: [68, 62] }
          - { troop: dwarf-warriors, division: 2, at: [76.5, 62] }
          - { troop: dwarf-warriors, division: 3, at: [88, 64] }
          - { troop: dwarf-archers, division: 3, at: [96.5, 64] }
          - { troop: dwarf-scouts, division: 3, at: [105, 65] }
      - id: goblins
        name: { en: Goblins, fr: Gobelins }
        colour: '#b3321f'
        reds: 6
        facing: south
        zone: [[0, 0], [120, 0], [120, 24], [0, 24]]
        divisions:
          - { en: Right wing, fr: Aile droite }
          - { en: Centre, fr: Centre }
          - { en: Left wing, fr: Aile gauche }
          - { en: Screen, fr: Écran }
        units:
          - { troop: goblin-warriors, division: 1, at: [6, 16] }
          - { troop: goblin-warriors, division: 1, at: [14.5, 16] }
          - { troop: great-orcs, division: 1, at: [23, 16] }
          - { troop: great-orcs, division: 1, at: [31.5, 16], general: true }
          - { troop: trolls, division: 1, at: [40, 16] }
          - { troop: goblin-pikemen, division: 2, at: [51.5, 12] }
          - { troop: goblin-pikemen, division: 2, at: [60, 12] }
          - { troop: goblin-pikemen, division: 2, at: [68.5, 12] }
          - { troop: goblin-pikemen, division: 2, at: [77, 12] }
          - { troop: goblin-warriors, division: 3, at: [88.5, 12] }
          - { troop: trolls, division: 3, at: [97, 12] }
          - { troop: goblin-warriors, division: 3, at: [105.5, 12] }
          - { troop: goblin-warriors, division: 3, at: [114, 12] }
          - { troop: goblin-archers, division: 4, at: [60, 22] }
          - { troop: goblin-archers, division: 4, at: [68.5, 22] }
          - { troop: goblin-archers, division: 4, at: [77, 22] }
