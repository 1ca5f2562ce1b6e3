# The armies of the Turks, the Arabs and Egypt: wear the enemy down with arrows, then close.
# Each gold card is followed by its two companions. Costs are fitted to bot playtests between random armies.
cards:
  112:
    name: { en: Horse Archers, fr: Archers montés }
    colour: gold
    moves: 4x8
    weapon: { en: Composite bow, fr: Arc composite }
    range: 8
    abilities: [evade]
    companions: [222, 223]
    cost: 27
    copies: 2
    look: { mount: horse, weapon: bow, shield: none, head: turban }
  222:
    name: { en: Steppe Ponies, fr: Chevaux des steppes }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [partingShot]
    copies: 2
  223:
    name: { en: Sabres, fr: Sabres }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    copies: 2

  113:
    name: { en: Mamluks, fr: Mamelouks }
    colour: gold
    moves: 2x8
    weapon: { en: Composite bow, fr: Arc composite }
    range: 8
    abilities: [drilled]
    companions: [224, 225]
    cost: 27
    copies: 2
    look: { mount: barded, weapon: bow, shield: round, head: helmet }
  224:
    name: { en: Shower of Arrows, fr: Pluie de flèches }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    abilities: [steadyAim]
    copies: 2
  225:
    name: { en: Lamellar Coats, fr: Cottes de lamelles }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [armour]
    copies: 2

  114:
    name: { en: Ghulams, fr: Ghoulams }
    colour: gold
    moves: 2x8
    companions: [226, 227]
    cost: 21
    copies: 2
    look: { mount: horse, weapon: mace, shield: round, head: helmet }
  226:
    name: { en: Maces, fr: Masses d’armes }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [noQuarter]
    copies: 2
  227:
    name: { en: Household Troops, fr: Gens de la maison }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    copies: 2

  115:
    name: { en: Arab Lancers, fr: Lanciers arabes }
    colour: gold
    moves: 3x7
    abilities: [evade]
    companions: [228, 229]
    cost: 28
    copies: 2
    look: { mount: horse, weapon: lance, shield: round, head: turban }
  228:
    name: { en: Strike and Wheel, fr: Frapper et tourner }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [remounts]
    copies: 2
  229:
    name: { en: Cane Lances, fr: Lances de roseau }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [knifeWork]
    copies: 2

  116:
    name: { en: Bedouin Riders, fr: Méharistes bédouins }
    colour: gold
    moves: 3x6
    abilities: [sureFooted]
    companions: [230, 231]
    cost: 22
    copies: 2
    look: { mount: camel, weapon: spear, shield: none, head: turban }
  230:
    name: { en: Raiders, fr: Pillards }
    colour: green
    shoot: 0
    melee: 2
    morale: 3
    abilities: [noQuarter]
    copies: 2
  231:
    name: { en: Camels, fr: Chameaux }
    colour: blue
    shoot: 0
    melee: 2
    morale: 1
    abilities: [camelScent]
    copies: 2

  117:
    name: { en: Light Foot, fr: Tirailleurs }
    colour: gold
    moves: 3x5
    weapon: { en: Javelins, fr: Javelots }
    range: 6
    abilities: [evade]
    companions: [232, 233]
    cost: 19
    copies: 2
    look: { mount: none, weapon: javelin, shield: round, head: turban }
  232:
    name: { en: Loose Order, fr: Ordre lâche }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    abilities: [sureFooted]
    copies: 2
  233:
    name: { en: Bucklers, fr: Rondaches }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    abilities: [pointBlank]
    copies: 2

  118:
    name: { en: Nubian Archers, fr: Archers nubiens }
    colour: gold
    moves: 2x5
    weapon: { en: Bow, fr: Arc }
    range: 12
    companions: [234, 235]
    cost: 31
    copies: 2
    look: { mount: none, weapon: bow, shield: none, head: bare }
  234:
    name: { en: Keen Eyes, fr: Regard perçant }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [flightArrows]
    copies: 2
  235:
    name: { en: Long Bows, fr: Grands arcs }
    colour: blue
    shoot: 3
    melee: 1
    morale: 1
    copies: 2

  119:
    name: { en: Town Spearmen, fr: Miliciens ahdath }
    colour: gold
    moves: 2x4
    companions: [236, 237]
    cost: 16
    copies: 2
    look: { mount: none, weapon: spear, shield: round, head: turban }
  236:
    name: { en: Our Own Walls, fr: Nos propres murs }
    colour: green
    shoot: 0
    melee: 2
    morale: 3
    abilities: [holdTheGround]
    copies: 2
  237:
    name: { en: Long Spears, fr: Longues lances }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [spearHedge]
    copies: 2

  120:
    name: { en: Ghazis, fr: Ghazis }
    colour: gold
    moves: 2x5
    abilities: [impetuous]
    companions: [238, 239]
    cost: 22
    copies: 2
    look: { mount: none, weapon: sword, shield: round, head: turban }
  238:
    name: { en: Holy War, fr: Guerre sainte }
    colour: green
    shoot: 0
    melee: 3
    morale: 3
    abilities: [zeal]
    copies: 2
  239:
    name: { en: Martyrs’ Resolve, fr: Résolution des martyrs }
    colour: red
    shoot: 0
    melee: 3
    morale: 2
    copies: 2

  121:
    name: { en: Naphtha Throwers, fr: Lanceurs de naphte }
    colour: gold
    moves: 2x4
    weapon: { en: Fire pots, fr: Pots à feu }
    range: 5
    abilities: [liquidFire]
    companions: [240, 241]
    cost: 21
    copies: 2
    look: { mount: none, weapon: firepot, shield: none, head: turban }
  240:
    name: { en: Clay Grenades, fr: Grenades d’argile }
    colour: green
    shoot: 4
    melee: 0
    morale: 1
    copies: 2
  241:
    name: { en: Felt Coats, fr: Manteaux de feutre }
    colour: blue
    shoot: 3
    melee: 1
    morale: 2
    copies: 2

  122:
    name: { en: Daylami Foot, fr: Daylamites }
    colour: gold
    moves: 2x5
    weapon: { en: Javelins, fr: Javelots }
    range: 5
    abilities: [sureFooted]
    companions: [242, 243]
    cost: 20
    copies: 2
    look: { mount: none, weapon: javelin, shield: round, head: helmet }
  242:
    name: { en: Two-Pronged Javelins, fr: Javelots à deux pointes }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    abilities: [ambush]
    copies: 2
  243:
    name: { en: Painted Shields, fr: Boucliers peints }
    colour: red
    shoot: 1
    melee: 4
    morale: 3
    abilities: [closeRanks]
    copies: 2

  123:
    name: { en: Assassins, fr: Assassins }
    colour: gold
    moves: 3x5
    abilities: [evade]
    companions: [244, 245]
    cost: 30
    copies: 2
    look: { mount: none, weapon: sword, shield: none, head: hood }
  244:
    name: { en: Out of Nowhere, fr: Surgis de nulle part }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    abilities: [terror]
    copies: 2
  245:
    name: { en: Daggers, fr: Dagues }
    colour: red
    shoot: 0
    melee: 3
    morale: 4
    abilities: [knifeWork]
    copies: 2
