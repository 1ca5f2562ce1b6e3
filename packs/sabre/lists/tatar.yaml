# All mounted, faster than anyone, and able to shoot in any direction. They lose a fair fight.
lists:
  tatar: { name: { en: Tatars, fr: Tatars } }
units:
  taBey: { name: Bey, list: tatar, role: chief, cost: 20, look: tatarNoble, command: 4, abilities: [ponies] }
  taMirza: { name: Mirza, list: tatar, role: deputy, cost: 15, look: horseArcher, command: 2, abilities: [ponies] }
  taArchers:
    name: { en: Horse Archers, fr: Archers montés }
    list: tatar
    cost: 80
    look: horseArcher
    formation: open
    skill: 4
    morale: 6
    weapon: bow
    shooting: 2
    abilities: [ponies, elusive]
  taRaiders:
    name: { en: Nogai Raiders, fr: Pillards nogaïs }
    list: tatar
    cost: 75
    look: horseArcher
    formation: open
    bases: 6
    skill: 3
    morale: 5
    weapon: bow
    abilities: [ponies]
  taNobles:
    name: { en: Bey’s Guard, fr: Garde du bey }
    list: tatar
    cost: 95
    look: tatarNoble
    formation: either
    skill: 4
    armour: 3
    morale: 7
    melee: 2
    impetus: 1
    weapon: bow
    abilities: [ponies]
