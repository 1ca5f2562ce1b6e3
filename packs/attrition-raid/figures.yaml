# Each gold card is one figure on a round base, and is followed by its two companions. The garrison has the keys of the gate.
cards:
  160:
    name: { en: Knight, fr: Chevalier }
    colour: gold
    moves: 3x4
    companions: [420, 421]
    cost: 22
    copies: 1
    look: { body: human, weapon: sword, shield: kite, head: helmet }
    frontage: 1.5
    round: true
  420:
    name: { en: Swordplay, fr: L’escrime }
    colour: blue
    shoot: 0
    melee: 4
    morale: 2
    copies: 1
  421:
    name: { en: A Coat of Mail, fr: La cotte de mailles }
    colour: red
    shoot: 0
    melee: 3
    morale: 3
    abilities: [armour]
    copies: 1

  161:
    name: { en: Thief, fr: Voleuse }
    colour: gold
    moves: 3x5
    abilities: [evade]
    companions: [422, 423]
    cost: 20
    copies: 1
    look: { body: human, weapon: dagger, head: hood }
    frontage: 1.5
    round: true
  422:
    name: { en: Light Feet, fr: Le pas léger }
    colour: green
    shoot: 0
    melee: 2
    morale: 3
    abilities: [longStride]
    copies: 1
  423:
    name: { en: Two Knives, fr: Deux couteaux }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    abilities: [knifeWork]
    copies: 1

  162:
    name: { en: Huntress, fr: Chasseresse }
    colour: gold
    moves: 3x4
    weapon: { en: Bow, fr: Arc }
    range: 10
    companions: [424, 425]
    cost: 22
    copies: 1
    look: { body: human, weapon: bow, head: hat }
    frontage: 1.5
    round: true
  424:
    name: { en: A Keen Eye, fr: L’œil perçant }
    colour: green
    shoot: 4
    melee: 0
    morale: 2
    abilities: [pointBlank]
    copies: 1
  425:
    name: { en: Barbed Arrows, fr: Flèches barbelées }
    colour: blue
    shoot: 4
    melee: 1
    morale: 2
    copies: 1

  163:
    name: { en: Sailor, fr: Marin }
    colour: gold
    moves: 3x4
    companions: [426, 427]
    cost: 19
    copies: 1
    look: { body: human, weapon: axe, head: bare }
    frontage: 1.5
    round: true
  426:
    name: { en: Sea Legs, fr: Le pied marin }
    colour: green
    shoot: 0
    melee: 3
    morale: 3
    abilities: [sureFooted]
    copies: 1
  427:
    name: { en: Boarding Axe, fr: Hache d’abordage }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [greatAxes]
    copies: 1

  164:
    name: { en: Monk, fr: Moine }
    colour: gold
    moves: 3x4
    companions: [428, 429]
    cost: 18
    copies: 1
    look: { body: human, weapon: staff, head: hood }
    frontage: 1.5
    round: true
  428:
    name: { en: A Quick Prayer, fr: Une prière rapide }
    colour: green
    shoot: 0
    melee: 2
    morale: 4
    abilities: [tireless]
    copies: 1
  429:
    name: { en: Iron-Shod Staff, fr: Bâton ferré }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    abilities: [allRound]
    copies: 1

  165:
    name: { en: Castellan, fr: Châtelain }
    colour: gold
    moves: 3x4
    companions: [430, 431]
    cost: 24
    copies: 1
    look: { body: human, weapon: mace, shield: round, head: crown }
    frontage: 1.5
    round: true
    crosses: [gate]
  430:
    name: { en: Master Here, fr: Maître chez soi }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    abilities: [holdTheGround]
    copies: 1
  431:
    name: { en: Heavy Mace, fr: Lourde masse }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [armour]
    copies: 1

  166:
    name: { en: Sentry, fr: Sentinelle }
    colour: gold
    moves: 3x4
    companions: [432, 433]
    cost: 13
    copies: 4
    look: { body: human, weapon: spear, shield: round, head: helmet }
    frontage: 1.5
    round: true
    crosses: [gate]
  432:
    name: { en: 'Who Goes There?', fr: 'Qui vive ?' }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    abilities: [combinedAssault]
    copies: 4
  433:
    name: { en: A Long Spear, fr: Une longue lance }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    copies: 4

  167:
    name: { en: Crossbowman, fr: Arbalétrier }
    colour: gold
    moves: 3x4
    weapon: { en: Crossbow, fr: Arbalète }
    range: 9
    companions: [434, 435]
    cost: 17
    copies: 2
    look: { body: human, weapon: crossbow, head: helmet }
    frontage: 1.5
    round: true
    crosses: [gate]
  434:
    name: { en: By Torchlight, fr: À la lueur des torches }
    colour: green
    shoot: 3
    melee: 0
    morale: 2
    copies: 2
  435:
    name: { en: Ready Spanned, fr: Déjà bandée }
    colour: blue
    shoot: 3
    melee: 1
    morale: 1
    abilities: [steadyAim]
    copies: 2

  168:
    name: { en: Mastiff, fr: Mâtin }
    colour: gold
    moves: 3x5
    companions: [436, 437]
    cost: 12
    copies: 2
    look: { body: wolf }
    frontage: 1.5
    round: true
    crosses: [gate]
  436:
    name: { en: On the Scent, fr: Sur la piste }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    copies: 2
  437:
    name: { en: Jaws, fr: Les crocs }
    colour: blue
    shoot: 0
    melee: 2
    morale: 1
    abilities: [noQuarter]
    copies: 2

