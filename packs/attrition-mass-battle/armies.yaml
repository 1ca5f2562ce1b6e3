# Every unit is three bases wide. Each gold card is followed by its two companions.
abilities:
  battleLine:
    name: { en: Battle Line, fr: Ligne de bataille }
    effects:
      - { at: meleeHits, when: [guarded, fromFront], add: 3 }
      - { at: hitsTaken, when: [guarded, fromFront], add: -2 }
  stirrupToStirrup:
    name: { en: Stirrup to Stirrup, fr: Étrier contre étrier }
    effects:
      - { at: meleeDice, when: [guarded, charging], add: 2 }
  rollUp:
    name: { en: Roll Up the Line, fr: Prise à revers }
    effects:
      - { at: enemyMorale, when: [melee, onFlank], add: -2 }

cards:
  150:
    name: { en: Serjeants, fr: Sergents à pied }
    colour: gold
    moves: 2x4
    abilities: [battleLine]
    companions: [400, 401]
    cost: 20
    copies: 5
    look: { weapon: spear, shield: kite }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
  400:
    name: { en: Ranks of Spears, fr: Rangs de lances }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [spearHedge]
    copies: 5
  401:
    name: { en: Locked Shields, fr: Écus joints }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    copies: 5

  151:
    name: { en: Crossbow Line, fr: Arbalétriers }
    colour: gold
    moves: 2x4
    weapon: { en: Crossbow, fr: Arbalète }
    range: 10
    abilities: [battleLine]
    companions: [402, 403]
    cost: 24
    copies: 2
    look: { weapon: crossbow, shield: pavise }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
    arc: front
  402:
    name: { en: Bolt upon Bolt, fr: Carreau sur carreau }
    colour: green
    shoot: 3
    melee: 1
    morale: 2
    abilities: [coordinatedShot]
    copies: 2
  403:
    name: { en: Planted Pavises, fr: Pavois plantés }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    abilities: [pavises]
    copies: 2

  152:
    name: { en: Knights of the Realm, fr: Chevaliers du royaume }
    colour: gold
    moves: 2x7
    abilities: [stirrupToStirrup]
    companions: [404, 405]
    cost: 28
    copies: 3
    look: { mount: barded, weapon: lance, shield: kite }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 1
  404:
    name: { en: One Great Charge, fr: La grande charge }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [couchedLance]
    copies: 3
  405:
    name: { en: Mail and Helm, fr: Haubert et heaume }
    colour: red
    shoot: 0
    melee: 4
    morale: 2
    abilities: [armour]
    copies: 3

  153:
    name: { en: Turcopole Horse, fr: Turcoples }
    colour: gold
    moves: 3x7
    weapon: { en: Javelins, fr: Javelots }
    range: 5
    abilities: [evade]
    companions: [406, 407]
    cost: 20
    copies: 2
    look: { mount: horse, weapon: javelin, shield: round }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 1
    arc: frontAndSides
  406:
    name: { en: Outriders, fr: Éclaireurs d’aile }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    copies: 2
  407:
    name: { en: Round the Wing, fr: Débordement }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    abilities: [rollUp]
    copies: 2

  154:
    name: { en: Pilgrim Host, fr: Foule des pèlerins }
    colour: gold
    moves: 2x4
    abilities: [battleLine]
    companions: [408, 409]
    cost: 14
    copies: 2
    look: { weapon: club, head: hood }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
  408:
    name: { en: The True Cross, fr: La Vraie Croix }
    colour: green
    shoot: 0
    melee: 2
    morale: 4
    abilities: [zeal]
    copies: 2
  409:
    name: { en: Weight of Numbers, fr: Le poids du nombre }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    copies: 2

  155:
    name: { en: Nile Spearmen, fr: Lanciers du Nil }
    colour: gold
    moves: 2x4
    abilities: [battleLine]
    companions: [410, 411]
    cost: 20
    copies: 5
    look: { weapon: spear, shield: round, head: turban }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
  410:
    name: { en: Long Spears, fr: Longues lances }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    abilities: [spearHedge]
    copies: 5
  411:
    name: { en: Drums of War, fr: Tambours de guerre }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    copies: 5

  156:
    name: { en: Nubian Bowmen, fr: Archers nubiens }
    colour: gold
    moves: 2x4
    weapon: { en: Bow, fr: Arc }
    range: 10
    abilities: [battleLine]
    companions: [412, 413]
    cost: 24
    copies: 2
    look: { weapon: bow, head: bare }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
    arc: front
  412:
    name: { en: Clouds of Arrows, fr: Nuées de flèches }
    colour: green
    shoot: 3
    melee: 1
    morale: 2
    abilities: [coordinatedShot]
    copies: 2
  413:
    name: { en: Kneeling Ranks, fr: Rangs à genoux }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    abilities: [steadyAim]
    copies: 2

  157:
    name: { en: Palace Cavalry, fr: Cavalerie du palais }
    colour: gold
    moves: 2x7
    abilities: [stirrupToStirrup]
    companions: [414, 415]
    cost: 27
    copies: 3
    look: { mount: barded, weapon: mace, shield: round, head: turban }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 1
  414:
    name: { en: Maces High, fr: Masses levées }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [noQuarter]
    copies: 3
  415:
    name: { en: Lamellar, fr: Armure lamellaire }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [armour]
    copies: 3

  158:
    name: { en: Desert Horse, fr: Cavaliers du désert }
    colour: gold
    moves: 3x7
    weapon: { en: Bow, fr: Arc }
    range: 5
    abilities: [evade]
    companions: [416, 417]
    cost: 20
    copies: 2
    look: { mount: horse, weapon: bow, head: turban }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 1
    arc: frontAndSides
  416:
    name: { en: Dust and Arrows, fr: Poussière et flèches }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    copies: 2
  417:
    name: { en: Into the Rear, fr: Dans le dos }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    abilities: [rollUp]
    copies: 2

  159:
    name: { en: Flail Bearers, fr: Porteurs de fléaux }
    colour: gold
    moves: 2x4
    abilities: [battleLine]
    companions: [418, 419]
    cost: 15
    copies: 2
    look: { weapon: mace, head: bare }
    frontage: 4.5
    depth: 1.7
    bases: 3
    files: 6
    ranks: 2
  418:
    name: { en: Iron Flails, fr: Fléaux de fer }
    colour: green
    shoot: 0
    melee: 2
    morale: 3
    abilities: [greatAxes]
    copies: 2
  419:
    name: { en: War Cries, fr: Cris de guerre }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    copies: 2

