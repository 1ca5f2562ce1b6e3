# A few small banners of superb horse, which must be launched from the right distance.
lists:
  polish: { name: { en: Poland, fr: Pologne } }
units:
  plColonel: { name: Colonel, list: polish, role: chief, cost: 20, look: hussar, command: 4 }
  plCaptain: { name: { en: Captain, fr: Capitaine }, list: polish, role: deputy, cost: 15, look: pancerny, command: 2 }
  plHussars:
    name: { en: Winged Hussars, fr: Hussards ailés }
    list: polish
    cost: 115
    look: hussar
    skill: 5
    armour: 5
    morale: 8
    melee: 2
    impetus: 2
    abilities: [longLance, wings]
  plPancerni:
    name: Pancerni
    list: polish
    cost: 65
    look: pancerny
    skill: 4
    armour: 4
    morale: 7
    melee: 2
    impetus: 1
  plWallachians:
    name: { en: Wallachians, fr: Valaques }
    list: polish
    cost: 45
    look: cossackRider
    formation: open
    skill: 4
    armour: 1
    morale: 6
    weapon: bow
    abilities: [spears]
  plDragoons:
    name: { en: Crown Dragoons, fr: Dragons de la Couronne }
    list: polish
    cost: 45
    look: dragoon
    formation: either
    skill: 4
    armour: 1
    morale: 6
    weapon: carbine
    shooting: 2
  plHaiduks:
    name: { en: Haiduks, fr: Haïdouks }
    list: polish
    role: foot
    cost: 60
    look: haiduk
    bases: 4
    files: 4
    skill: 4
    armour: 1
    morale: 7
    weapon: musket
    shooting: 2
    abilities: [axes]
