# The Christian East: drilled regiments, hired guards and hill men.
# Each gold card is followed by its two companions. Costs are fitted to bot playtests between random armies.
cards:
  124:
    name: { en: Cataphracts, fr: Cataphractes }
    colour: gold
    moves: 2x6
    abilities: [armour]
    companions: [246, 247]
    cost: 31
    copies: 2
    look: { mount: barded, weapon: mace, shield: round, head: helmet }
  246:
    name: { en: The Wedge, fr: Le coin }
    colour: blue
    shoot: 0
    melee: 4
    morale: 2
    abilities: [terror]
    copies: 2
  247:
    name: { en: Iron Horses, fr: Chevaux de fer }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [closeRanks]
    copies: 2

  125:
    name: { en: Varangians, fr: Varègues }
    colour: gold
    moves: 2x4
    abilities: [greatAxes]
    companions: [248, 249]
    cost: 26
    copies: 2
    look: { mount: none, weapon: axe, shield: round, head: helmet }
  248:
    name: { en: Northern Stamina, fr: Endurance du Nord }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [tireless]
    copies: 2
  249:
    name: { en: The Emperor’s Gold, fr: L’or de l’empereur }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [unshakeable]
    copies: 2

  126:
    name: { en: Skoutatoi, fr: Skoutatoi }
    colour: gold
    moves: 2x4
    weapon: { en: Bow, fr: Arc }
    range: 8
    abilities: [drilled]
    companions: [250, 251]
    cost: 20
    copies: 2
    look: { mount: none, weapon: spear, shield: pavise, head: helmet }
  250:
    name: { en: Rear-Rank Archers, fr: Archers des derniers rangs }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    abilities: [coordinatedShot]
    copies: 2
  251:
    name: { en: The Square, fr: Le carré }
    colour: blue
    shoot: 0
    melee: 4
    morale: 3
    abilities: [allRound]
    copies: 2

  127:
    name: { en: Pechenegs, fr: Petchénègues }
    colour: gold
    moves: 4x7
    weapon: { en: Composite bow, fr: Arc composite }
    range: 7
    abilities: [evade]
    companions: [252, 253]
    cost: 24
    copies: 2
    look: { mount: horse, weapon: bow, shield: none, head: hood }
  252:
    name: { en: Strings of Ponies, fr: Chevaux de main }
    colour: green
    shoot: 2
    melee: 1
    morale: 1
    abilities: [remounts]
    copies: 2
  253:
    name: { en: Lassos, fr: Lassos }
    colour: blue
    shoot: 1
    melee: 1
    morale: 2
    abilities: [noQuarter]
    copies: 2

  128:
    name: { en: Slingers, fr: Frondeurs }
    colour: gold
    moves: 3x4
    weapon: { en: Sling, fr: Fronde }
    range: 10
    abilities: [evade]
    companions: [254, 255]
    cost: 23
    copies: 2
    look: { mount: none, weapon: sling, shield: none, head: bare }
  254:
    name: { en: Shepherds, fr: Bergers }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [sureFooted]
    copies: 2
  255:
    name: { en: Lead Shot, fr: Balles de plomb }
    colour: blue
    shoot: 2
    melee: 0
    morale: 1
    abilities: [pointBlank]
    copies: 2

  129:
    name: { en: Armenian Nobles, fr: Nobles arméniens }
    colour: gold
    moves: 2x8
    companions: [256, 257]
    cost: 24
    copies: 2
    look: { mount: horse, weapon: lance, shield: round, head: helmet }
  256:
    name: { en: Mountain Horses, fr: Chevaux de montagne }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [sureFooted]
    copies: 2
  257:
    name: { en: Lords of the Passes, fr: Seigneurs des cols }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    abilities: [highGround]
    copies: 2

  130:
    name: { en: Armenian Hillmen, fr: Montagnards arméniens }
    colour: gold
    moves: 2x5
    abilities: [sureFooted]
    companions: [258, 259]
    cost: 18
    copies: 2
    look: { mount: none, weapon: axe, shield: round, head: hood }
  258:
    name: { en: Goat Tracks, fr: Sentiers de chèvres }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    abilities: [highGround]
    copies: 2
  259:
    name: { en: Hidden in the Rocks, fr: Tapis dans les rochers }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    abilities: [ambush]
    copies: 2
