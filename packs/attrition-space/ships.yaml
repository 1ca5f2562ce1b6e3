obstacles:
  asteroids: { name: { en: Asteroids, fr: Astéroïdes } }

# Each gold card is followed by its two companions.
cards:
  180:
    name: { en: Dreadnought, fr: Cuirassé }
    colour: gold
    moves: 2x3
    weapon: { en: Lasers, fr: Lasers }
    range: 13
    abilities: [screens]
    companions: [460, 461]
    cost: 38
    copies: 2
    picture: dreadnought
    frontage: 2.2
    depth: 4.6
    turn: 30
    arc: frontAndSides
    exposed: rear
  460:
    name: { en: Main Turrets, fr: Tourelles principales }
    colour: blue
    shoot: 4
    melee: 2
    morale: 2
    abilities: [fireControl]
    copies: 2
  461:
    name: { en: Citadel, fr: Citadelle }
    colour: red
    shoot: 4
    melee: 3
    morale: 4
    abilities: [pointDefence]
    copies: 2

  181:
    name: { en: Cruiser, fr: Croiseur }
    colour: gold
    moves: 2x5
    weapon: { en: Lasers, fr: Lasers }
    range: 10
    companions: [462, 463]
    cost: 28
    copies: 2
    picture: cruiser
    frontage: 1.9
    depth: 3.6
    turn: 45
    arc: frontAndSides
    exposed: rear
  462:
    name: { en: Forward Screens, fr: Écrans avant }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    abilities: [screens]
    copies: 2
  463:
    name: { en: Twin Batteries, fr: Batteries jumelées }
    colour: blue
    shoot: 4
    melee: 2
    morale: 2
    abilities: [linkedFire]
    copies: 2

  182:
    name: { en: Destroyer, fr: Destroyer }
    colour: gold
    moves: 3x4
    weapon: { en: Torpedoes, fr: Torpilles }
    range: 8
    companions: [464, 465]
    cost: 21
    copies: 2
    picture: destroyer
    frontage: 1.5
    depth: 2.8
    turn: 60
    arc: front
    exposed: rear
  464:
    name: { en: Torpedo Racks, fr: Râteliers à torpilles }
    colour: green
    shoot: 3
    melee: 0
    morale: 2
    abilities: [torpedoes]
    copies: 2
  465:
    name: { en: Thin Skin, fr: Coque mince }
    colour: blue
    shoot: 2
    melee: 1
    morale: 1
    abilities: [jinking]
    copies: 2

  183:
    name: { en: Fighter Wing, fr: Escadrille }
    colour: gold
    moves: 3x5
    companions: [466, 467]
    cost: 20
    copies: 2
    picture: fighters
    frontage: 2.2
    round: true
    turn: 90
    exposed: rear
    crosses: [asteroids]
  466:
    name: { en: Wingmen, fr: Ailiers }
    colour: green
    shoot: 0
    melee: 4
    morale: 2
    abilities: [jinking]
    copies: 2
  467:
    name: { en: Strafing Run, fr: Passe de mitraillage }
    colour: blue
    shoot: 0
    melee: 4
    morale: 2
    abilities: [engineRun]
    copies: 2

  184:
    name: { en: Leviathan, fr: Léviathan }
    colour: gold
    moves: 2x4
    weapon: { en: Bile, fr: Bile }
    range: 11
    abilities: [hiveMind]
    companions: [468, 469]
    cost: 36
    copies: 2
    picture: leviathan
    frontage: 2.4
    depth: 4.6
    turn: 45
    arc: front
    exposed: rear
  468:
    name: { en: Bile Glands, fr: Glandes à bile }
    colour: blue
    shoot: 4
    melee: 3
    morale: 2
    abilities: [acid]
    copies: 2
  469:
    name: { en: Carapace, fr: Carapace }
    colour: red
    shoot: 4
    melee: 4
    morale: 3
    abilities: [bulkheads]
    copies: 2

  185:
    name: { en: Manta, fr: Raie }
    colour: gold
    moves: 2x6
    weapon: { en: Spines, fr: Épines }
    range: 9
    abilities: [hiveMind]
    companions: [470, 471]
    cost: 26
    copies: 3
    picture: manta
    frontage: 2.6
    depth: 2.8
    turn: 60
    arc: frontAndSides
    exposed: rear
  470:
    name: { en: Dark Hide, fr: Peau sombre }
    colour: green
    shoot: 3
    melee: 1
    morale: 2
    abilities: [ambush]
    copies: 3
  471:
    name: { en: Spines, fr: Épines }
    colour: blue
    shoot: 4
    melee: 2
    morale: 2
    abilities: [linkedFire]
    copies: 3

  186:
    name: { en: Swarm, fr: Essaim }
    colour: gold
    moves: 3x5
    abilities: [hiveMind]
    companions: [472, 473]
    cost: 18
    copies: 2
    picture: swarm
    frontage: 2.2
    round: true
    turn: 90
    exposed: rear
    crosses: [asteroids]
  472:
    name: { en: Countless, fr: Innombrables }
    colour: green
    shoot: 0
    melee: 4
    morale: 2
    abilities: [jinking]
    copies: 2
  473:
    name: { en: Hull Borers, fr: Perce-coques }
    colour: blue
    shoot: 0
    melee: 3
    morale: 1
    abilities: [engineRun]
    copies: 2

