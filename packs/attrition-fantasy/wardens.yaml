# The Wardens of the wood and their allies. Each gold card is followed by its two companions.
abilities:
  deepRoots:
    name: { en: Deep Roots, fr: Racines profondes }
    effects:
      - { at: hitsTaken, when: [notMoved], add: -2 }
      - { at: morale, when: [inRough], add: 2 }
cards:
  131:
    name: { en: Wizards, fr: Magiciens }
    colour: gold
    moves: 2x5
    weapon: { en: Lightning, fr: Éclair }
    range: 12
    abilities: [scrying]
    companions: [300, 301]
    spells: [330, 331, 332]
    cost: 36
    copies: 2
    look: { body: human, weapon: staff, head: hat }
    frontage: 3
    depth: 1.5
    files: 3
    ranks: 1
  300:
    name: { en: Sparks, fr: Étincelles }
    colour: green
    shoot: 1
    melee: 0
    morale: 2
    copies: 2
  301:
    name: { en: Wards, fr: Glyphes }
    colour: blue
    shoot: 1
    melee: 0
    morale: 3
    abilities: [evade]
    copies: 2

  132:
    name: { en: Druids, fr: Druides }
    colour: gold
    moves: 2x5
    weapon: { en: Hail, fr: Grêle }
    range: 10
    abilities: [entangle]
    companions: [302, 303]
    spells: [333, 334, 335]
    cost: 36
    copies: 2
    look: { body: elf, weapon: staff, head: antlers }
    frontage: 3
    depth: 1.5
    files: 3
    ranks: 1
  302:
    name: { en: Mistletoe, fr: Gui sacré }
    colour: green
    shoot: 1
    melee: 0
    morale: 2
    abilities: [sureFooted]
    copies: 2
  303:
    name: { en: Old Lore, fr: Savoir ancien }
    colour: blue
    shoot: 0
    melee: 1
    morale: 3
    copies: 2

  133:
    name: { en: Elf Archers, fr: Archers elfes }
    colour: gold
    moves: 2x5
    weapon: { en: Longbow, fr: Grand arc }
    range: 14
    abilities: [sureFooted]
    companions: [304, 305]
    cost: 26
    copies: 2
    look: { body: elf, weapon: bow, head: hood }
  304:
    name: { en: Keen Eyes, fr: Yeux perçants }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [steadyAim]
    copies: 2
  305:
    name: { en: Yew Bows, fr: Arcs d’if }
    colour: blue
    shoot: 2
    melee: 1
    morale: 1
    copies: 2

  134:
    name: { en: Elf Riders, fr: Cavaliers elfes }
    colour: gold
    moves: 3x7
    abilities: [evade]
    companions: [306, 307]
    cost: 28
    copies: 2
    look: { body: elf, mount: horse, weapon: lance, shield: kite, head: helmet }
  306:
    name: { en: Swift Steeds, fr: Coursiers }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [couchedLance]
    copies: 2
  307:
    name: { en: Silver Mail, fr: Mailles d’argent }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    copies: 2

  135:
    name: { en: Dwarf Warriors, fr: Guerriers nains }
    colour: gold
    moves: 2x4
    companions: [308, 309]
    cost: 22
    copies: 2
    look: { body: dwarf, weapon: axe, shield: round, head: horned }
  308:
    name: { en: Rune Axes, fr: Haches runiques }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [greatAxes]
    copies: 2
  309:
    name: { en: Old Grudges, fr: Vieilles rancunes }
    colour: red
    shoot: 0
    melee: 4
    morale: 4
    abilities: [shieldWall]
    copies: 2

  136:
    name: { en: Treefolk, fr: Hommes-arbres }
    colour: gold
    moves: 2x4
    abilities: [deepRoots]
    companions: [310, 311]
    cost: 26
    copies: 2
    look: { body: treefolk }
    frontage: 4
    depth: 2
    files: 3
    ranks: 1
  310:
    name: { en: Boughs, fr: Ramures }
    colour: blue
    shoot: 0
    melee: 4
    morale: 2
    copies: 2
  311:
    name: { en: Heartwood, fr: Bois de cœur }
    colour: red
    shoot: 0
    melee: 4
    morale: 4
    abilities: [armour]
    copies: 2

  137:
    name: { en: Halfling Slingers, fr: Frondeurs halfelins }
    colour: gold
    moves: 3x4
    weapon: { en: Sling, fr: Fronde }
    range: 8
    abilities: [evade]
    companions: [312, 313]
    cost: 14
    copies: 2
    look: { body: halfling, weapon: sling, head: bare }
  312:
    name: { en: River Stones, fr: Galets }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [pointBlank]
    copies: 2
  313:
    name: { en: Hedge Craft, fr: Ruses de haie }
    colour: blue
    shoot: 1
    melee: 1
    morale: 2
    abilities: [ambush]
    copies: 2
