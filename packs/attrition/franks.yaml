# The Franks of Outremer: a few heavy charges, behind a wall of spears and crossbows.
# Each gold card is followed by its two companions. Costs are fitted to bot playtests between random armies.
cards:
  101:
    name: { en: Knights, fr: Chevaliers }
    colour: gold
    moves: 2x8
    companions: [200, 201]
    cost: 29
    copies: 2
    look: { mount: horse, weapon: lance, shield: kite, head: helmet }
  200:
    name: { en: Destriers, fr: Destriers }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [couchedLance]
    copies: 2
  201:
    name: { en: Hauberks, fr: Hauberts }
    colour: red
    shoot: 0
    melee: 4
    morale: 2
    abilities: [armour]
    copies: 2

  102:
    name: { en: Foot Spearmen, fr: Lanciers à pied }
    colour: gold
    moves: 2x4
    companions: [202, 203]
    cost: 18
    copies: 2
    look: { mount: none, weapon: spear, shield: kite, head: helmet }
  202:
    name: { en: Levelled Spears, fr: Lances baissées }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [spearHedge]
    copies: 2
  203:
    name: { en: Kite Shields, fr: Grands écus }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [shieldWall]
    copies: 2

  103:
    name: { en: Archers, fr: Archers }
    colour: gold
    moves: 2x4
    weapon: { en: Bow, fr: Arc }
    range: 12
    companions: [204, 205]
    cost: 24
    copies: 2
    look: { mount: none, weapon: bow, shield: none, head: hood }
  204:
    name: { en: Volleys, fr: Volées }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [coordinatedShot]
    copies: 2
  205:
    name: { en: Yew Staves, fr: Arcs d’if }
    colour: blue
    shoot: 3
    melee: 0
    morale: 1
    copies: 2

  104:
    name: { en: Crossbowmen, fr: Arbalétriers }
    colour: gold
    moves: 2x4
    weapon: { en: Crossbow, fr: Arbalète }
    range: 14
    abilities: [heavyBolts]
    companions: [206, 207]
    cost: 30
    copies: 2
    look: { mount: none, weapon: crossbow, shield: pavise, head: helmet }
  206:
    name: { en: Shield Bearers, fr: Porte-pavois }
    colour: blue
    shoot: 2
    melee: 1
    morale: 2
    abilities: [pavises]
    copies: 2
  207:
    name: { en: Spanned and Ready, fr: Arbalètes armées }
    colour: red
    shoot: 3
    melee: 1
    morale: 2
    abilities: [steadyAim]
    copies: 2

  105:
    name: { en: Templars, fr: Templiers }
    colour: gold
    moves: 2x7
    abilities: [drilled]
    companions: [208, 209]
    cost: 34
    copies: 2
    look: { mount: barded, weapon: lance, shield: kite, head: helmet }
  208:
    name: { en: Knee to Knee, fr: Botte à botte }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [couchedLance]
    copies: 2
  209:
    name: { en: The Rule, fr: La Règle }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [unshakeable]
    copies: 2

  106:
    name: { en: Hospitallers, fr: Hospitaliers }
    colour: gold
    moves: 2x7
    abilities: [armour]
    companions: [210, 211]
    cost: 30
    copies: 2
    look: { mount: barded, weapon: sword, shield: kite, head: helmet }
  210:
    name: { en: Brother Infirmarers, fr: Frères infirmiers }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    abilities: [tireless]
    copies: 2
  211:
    name: { en: Rearguard, fr: Arrière-garde }
    colour: red
    shoot: 0
    melee: 3
    morale: 3
    abilities: [lastStand]
    copies: 2

  107:
    name: { en: Mounted Sergeants, fr: Sergents montés }
    colour: gold
    moves: 2x8
    companions: [212, 213]
    cost: 19
    copies: 2
    look: { mount: horse, weapon: spear, shield: kite, head: helmet }
  212:
    name: { en: Second Line, fr: Seconde ligne }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    abilities: [combinedAssault]
    copies: 2
  213:
    name: { en: Gambesons, fr: Gambisons }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    copies: 2

  108:
    name: { en: Turcopoles, fr: Turcoples }
    colour: gold
    moves: 3x7
    weapon: { en: Bow, fr: Arc }
    range: 7
    abilities: [evade]
    companions: [214, 215]
    cost: 23
    copies: 2
    look: { mount: horse, weapon: bow, shield: round, head: helmet }
  214:
    name: { en: Scouts, fr: Éclaireurs }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    abilities: [sureFooted]
    copies: 2
  215:
    name: { en: Light Lances, fr: Lances légères }
    colour: blue
    shoot: 1
    melee: 2
    morale: 1
    abilities: [noQuarter]
    copies: 2

  109:
    name: { en: Pilgrims, fr: Pèlerins }
    colour: gold
    moves: 2x5
    companions: [216, 217]
    cost: 19
    copies: 2
    look: { mount: none, weapon: club, shield: none, head: hood }
  216:
    name: { en: God Wills It, fr: Dieu le veut }
    colour: green
    shoot: 0
    melee: 2
    morale: 4
    abilities: [zeal]
    copies: 2
  217:
    name: { en: Staves and Stones, fr: Bourdons et cailloux }
    colour: blue
    shoot: 0
    melee: 2
    morale: 1
    copies: 2

  110:
    name: { en: Dismounted Knights, fr: Chevaliers à pied }
    colour: gold
    moves: 2x4
    abilities: [armour]
    companions: [218, 219]
    cost: 21
    copies: 2
    look: { mount: none, weapon: sword, shield: kite, head: helmet }
  218:
    name: { en: Long Swords, fr: Longues épées }
    colour: blue
    shoot: 0
    melee: 4
    morale: 2
    abilities: [allRound]
    copies: 2
  219:
    name: { en: Back to Back, fr: Dos à dos }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [lastStand]
    copies: 2

  111:
    name: { en: Italian Marines, fr: Marins italiens }
    colour: gold
    moves: 3x4
    weapon: { en: Crossbow, fr: Arbalète }
    range: 8
    companions: [220, 221]
    cost: 22
    copies: 2
    look: { mount: none, weapon: crossbow, shield: round, head: bare }
  220:
    name: { en: Deck Fighters, fr: Gens d’abordage }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    abilities: [pointBlank]
    copies: 2
  221:
    name: { en: Cutlasses, fr: Coutelas }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    copies: 2
