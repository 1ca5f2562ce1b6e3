# The most command points, pistols before the shock, and foot that stops horse.
lists:
  swedish: { name: { en: Sweden, fr: Suède } }
units:
  swColonel: { name: { en: Swedish Colonel, fr: Colonel suédois }, list: swedish, role: chief, cost: 25, look: cuirassier, command: 5 }
  swMajor: { name: Major, list: swedish, role: deputy, cost: 15, look: reiter, command: 2 }
  swReiters:
    name: { en: Reiters, fr: Reîtres }
    list: swedish
    cost: 70
    look: reiter
    skill: 4
    armour: 2
    morale: 7
    melee: 2
    impetus: 1
    weapon: pistol
  swCuirassiers:
    name: Cuirassiers
    list: swedish
    cost: 105
    look: cuirassier
    skill: 5
    armour: 5
    morale: 8
    melee: 2
    impetus: 1
    weapon: pistol
  swDragoons:
    name: { en: Dragoons, fr: Dragons }
    list: swedish
    cost: 45
    look: dragoon
    formation: either
    skill: 4
    armour: 1
    morale: 6
    weapon: carbine
    shooting: 2
  swPikeAndShot:
    name: { en: Pike and Shot, fr: Piques et mousquets }
    list: swedish
    role: foot
    cost: 90
    look: pikeAndShot
    bases: 6
    skill: 5
    armour: 2
    morale: 8
    weapon: musket
    abilities: [pikes, salvo]
  swMusketeers:
    name: { en: Musketeers, fr: Mousquetaires }
    list: swedish
    role: foot
    cost: 55
    look: musketeer
    bases: 4
    files: 2
    skill: 4
    armour: 1
    morale: 7
    weapon: musket
    shooting: 2
    abilities: [salvo]
