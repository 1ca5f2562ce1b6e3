armies:
  marines: { name: { en: Compact marines, fr: Fusiliers du Pacte } }
  raiders: { name: { en: Dust raiders, fr: Pillards des sables } }
units:
  marineTeam:
    name: { en: Marines, fr: Fusiliers }
    army: marines
    cost: 120
    figures: 4
    defence: 3k3
    mental: 3k2
    weapons: [carbine, blade]
    specialWeapon: machineGun
    abilities: [quickEye]
    model: armoured
  marksman:
    name: { en: Marksman, fr: Tireur d’élite }
    army: marines
    cost: 70
    defence: 3k2
    mental: 3k3
    weapons: [longRifle, knife]
    abilities: [marksman, skulker]
    model: armoured
  walker:
    name: { en: Walker, fr: Marcheur }
    army: marines
    cost: 95
    defence: 5k4
    mental: 5k4
    weapons: [rotaryGun, greatWeapon]
    base: huge
    model: walker
  raiderBand:
    name: { en: Raiders, fr: Pillards }
    army: raiders
    cost: 90
    figures: 5
    defence: 3k2
    weapons: [carbine, blade]
    specialWeapon: launcher
    abilities: [skulker]
    model: masked
  gunCrew:
    name: { en: Gunners, fr: Mitrailleurs }
    army: raiders
    cost: 65
    figures: 3
    defence: 3k2
    weapons: [carbine, knife]
    specialWeapon: machineGun
    model: masked
  cutthroats:
    name: { en: Cutthroats, fr: Coupe-jarrets }
    army: raiders
    cost: 65
    figures: 4
    move: 8
    movementPoints: 3
    defence: 3k2
    weapons: [pistol, axe]
    abilities: [furious]
    model: masked
  prophet:
    name: { en: Prophet, fr: Prophète }
    army: raiders
    cost: 55
    defence: 3k3
    mental: 5k4
    weapons: [blade]
    power: mindstorm
    abilities: [commanderInChief]
    look: { weapon: staff }
    leaderHead: hood
    model: masked
