obstacles:
  shoals: { name: { en: Shoals, fr: Hauts-fonds } }

# Each gold card is followed by its two companions.
cards:
  170:
    name: { en: Ship of the Line, fr: Vaisseau de ligne }
    colour: gold
    moves: 2x4
    weapon: { en: Guns, fr: Canons }
    range: 9
    abilities: [rakingFire]
    companions: [440, 441]
    cost: 36
    copies: 2
    picture: two-decker
    frontage: 1.9
    depth: 4.6
    turn: 45
    arc: sides
    exposed: ends
  440:
    name: { en: Upper Battery, fr: Batterie haute }
    colour: blue
    shoot: 4
    melee: 3
    morale: 2
    abilities: [doubleShot]
    copies: 2
  441:
    name: { en: Lower Battery, fr: Batterie basse }
    colour: red
    shoot: 4
    melee: 3
    morale: 4
    abilities: [heartOfOak]
    copies: 2

  171:
    name: { en: Frigate, fr: Frégate }
    colour: gold
    moves: 2x5
    weapon: { en: Guns, fr: Canons }
    range: 8
    abilities: [rakingFire]
    companions: [442, 443]
    cost: 27
    copies: 3
    picture: frigate
    frontage: 1.6
    depth: 4
    turn: 60
    arc: sides
    exposed: ends
  442:
    name: { en: Cloud of Canvas, fr: Un nuage de toile }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    abilities: [studdingSails]
    copies: 3
  443:
    name: { en: Gun Deck, fr: Pont de batterie }
    colour: blue
    shoot: 4
    melee: 2
    morale: 2
    abilities: [netting]
    copies: 3

  172:
    name: { en: Brig, fr: Brick }
    colour: gold
    moves: 3x4
    weapon: { en: Guns, fr: Canons }
    range: 6
    abilities: [rakingFire]
    companions: [444, 445]
    cost: 20
    copies: 2
    picture: brig
    frontage: 1.4
    depth: 3.2
    turn: 60
    arc: sides
    exposed: ends
    crosses: [shoals]
  444:
    name: { en: Handy Rig, fr: Gréement maniable }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    abilities: [sweeps]
    copies: 2
  445:
    name: { en: Carronades, fr: Caronades }
    colour: blue
    shoot: 3
    melee: 1
    morale: 1
    abilities: [grape]
    copies: 2

  173:
    name: { en: Xebec, fr: Chébec }
    colour: gold
    moves: 3x4
    weapon: { en: Guns, fr: Canons }
    range: 7
    abilities: [rakingFire]
    companions: [446, 447]
    cost: 24
    copies: 3
    picture: xebec
    frontage: 1.5
    depth: 3.8
    turn: 60
    arc: sides
    exposed: ends
    crosses: [shoals]
  446:
    name: { en: Lateen Sails, fr: Voiles latines }
    colour: green
    shoot: 2
    melee: 2
    morale: 2
    abilities: [sweeps]
    copies: 3
  447:
    name: { en: Corsair Crew, fr: Équipage corsaire }
    colour: blue
    shoot: 3
    melee: 3
    morale: 2
    abilities: [boarders]
    copies: 3

  174:
    name: { en: Galley, fr: Galère }
    colour: gold
    moves: 2x5
    weapon: { en: Guns, fr: Canons }
    range: 6
    abilities: [sweeps]
    companions: [448, 449]
    cost: 22
    copies: 2
    picture: galley
    frontage: 1.9
    depth: 3.9
    turn: 90
    arc: front
    exposed: sidesAndRear
    crosses: [shoals]
  448:
    name: { en: Bow Chaser, fr: Coursier }
    colour: green
    shoot: 2
    melee: 2
    morale: 2
    abilities: [longGuns]
    copies: 2
  449:
    name: { en: Soldiers Aboard, fr: Soldats embarqués }
    colour: red
    shoot: 1
    melee: 4
    morale: 3
    abilities: [boarders]
    copies: 2

