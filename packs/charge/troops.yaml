# The dwarves’ and goblins’ values, formations and attributes are the author’s, bar the wolf riders.
# Lower is better for value and manoeuvre. Only some settings use manoeuvre (C10, C12) and morale (C21).
# Costs follow bot playtests: see `sandtable price charge`.
troops:
  # Dwarves
  dwarf-warriors:
    name: { en: Warriors, fr: Guerriers }
    value: 3
    formation: close
    attributes: [heavy, protected]
    manoeuvre: 5
    morale: 4
    cost: 14
    look: { body: dwarf, weapon: axe, shield: round, head: helmet }
  dwarf-archers:
    name: { en: Archers, fr: Archers }
    value: 3
    formation: close
    attributes: [heavy, protected, archers]
    manoeuvre: 5
    morale: 4
    cost: 32
    look: { body: dwarf, weapon: bow, head: helmet }
  dwarf-guard:
    name: { en: King’s Guard, fr: Garde du roi }
    value: 2
    formation: close
    attributes: [heavy, protected, guard]
    manoeuvre: 3
    morale: 8
    cost: 17
    look: { body: dwarf, weapon: hammer, shield: pavise, head: horned }
  dwarf-scouts:
    name: { en: Scouts, fr: Éclaireurs }
    value: 3
    formation: loose
    alsoPrefers: close
    attributes: [mixedArchers]
    manoeuvre: 4
    morale: 4
    cost: 17
    look: { body: dwarf, weapon: crossbow, head: hood }
  # Goblins
  goblin-warriors:
    name: { en: Goblins, fr: Gobelins }
    value: 4
    formation: loose
    manoeuvre: 6
    morale: 3
    cost: 6
    look: { body: goblin, weapon: sword, shield: round }
  trolls:
    name: { en: Trolls, fr: Trolls }
    value: 4
    formation: loose
    attributes: [bigBrutes]
    manoeuvre: 7
    morale: 5
    cost: 7
    look: { body: troll, weapon: club }
  great-orcs:
    name: { en: Great Orcs, fr: Grands orques }
    value: 3
    formation: loose
    alsoPrefers: close
    attributes: [fierce, guard]
    manoeuvre: 4
    morale: 6
    cost: 10
    look: { body: orc, weapon: axe, shield: kite }
  goblin-archers:
    name: { en: Bowmen, fr: Tireurs }
    value: 4
    formation: dispersed
    attributes: [archers]
    manoeuvre: 5
    morale: 2
    cost: 7
    look: { body: goblin, weapon: bow }
  goblin-pikemen:
    name: { en: Pikemen, fr: Piquiers }
    value: 4
    formation: close
    attributes: [pikemen]
    manoeuvre: 6
    morale: 3
    cost: 10
    look: { body: goblin, weapon: spear }
  wolf-riders:
    name: { en: Wolf Riders, fr: Chevaucheurs }
    value: 4
    formation: loose
    attributes: [mounted, feignedFlight]
    manoeuvre: 5
    morale: 3
    cost: 8
    look: { body: goblin, mount: wolf, weapon: javelin }
  # Werewolves
  moon-guard:
    name: { en: Moon Guard, fr: Garde de la lune }
    value: 2
    formation: loose
    alsoPrefers: close
    attributes: [guard]
    manoeuvre: 3
    morale: 7
    cost: 13
    look: { body: werewolf, weapon: axe, shield: round }
  werewolves:
    name: { en: Werewolves, fr: Loups-garous }
    value: 3
    formation: loose
    attributes: [fierce]
    manoeuvre: 5
    morale: 4
    cost: 11
    look: { body: werewolf, weapon: claws }
  wolf-packs:
    name: { en: Wolf Pack, fr: Meute }
    value: 3
    formation: loose
    attributes: [swift]
    manoeuvre: 6
    morale: 3
    cost: 9
    look: { body: wolf }
  # Men
  household:
    name: { en: Household, fr: Maison du roi }
    value: 2
    formation: close
    alsoPrefers: loose
    attributes: [guard]
    manoeuvre: 3
    morale: 8
    cost: 15
    look: { weapon: axe, shield: kite, head: helmet }
  spearmen:
    name: { en: Spearmen, fr: Lanciers }
    value: 3
    formation: close
    attributes: [protected]
    manoeuvre: 5
    morale: 4
    cost: 11
    look: { weapon: spear, shield: round, head: helmet }
  clansmen:
    name: { en: Clansmen, fr: Montagnards }
    value: 3
    formation: loose
    attributes: [fierce]
    manoeuvre: 5
    morale: 4
    cost: 12
    look: { weapon: sword, shield: round }
  levy:
    name: { en: Levy, fr: Milice }
    value: 4
    formation: loose
    alsoPrefers: close
    manoeuvre: 6
    morale: 3
    cost: 8
    look: { weapon: club, head: hood }
  slingers:
    name: { en: Slingers, fr: Frondeurs }
    value: 3
    formation: dispersed
    attributes: [mixedArchers]
    manoeuvre: 4
    morale: 3
    cost: 9
    look: { weapon: sling }
  knights:
    name: { en: Knights, fr: Chevaliers }
    value: 3
    formation: close
    attributes: [mounted, lances]
    manoeuvre: 5
    morale: 6
    cost: 18
    look: { mount: barded, weapon: lance, shield: kite, head: helmet }
  horse-archers:
    name: { en: Horse Archers, fr: Archers montés }
    value: 3
    formation: loose
    alsoPrefers: dispersed
    attributes: [mounted, mixedArchers, feignedFlight]
    manoeuvre: 4
    morale: 4
    cost: 18
    look: { mount: horse, weapon: bow, head: hood }
