lists:
  american: { name: { en: United States, fr: États-Unis }, uniform: american }

units:
  usLieutenant:
    name: { en: Lieutenant, fr: Lieutenant }
    list: american
    cost: 40
    role: officer
    men: 2
    arms: submachineGun
    weapons: [pistol]
    leadership: 1
  usCaptain:
    name: { en: Captain, fr: Capitaine }
    list: american
    cost: 70
    role: officer
    men: 3
    arms: selfLoader
    weapons: [pistol]
    leadership: 3
  usRifles:
    name: { en: Rifle squad, fr: Fusiliers }
    list: american
    cost: 120
    men: 8
    arms: selfLoader
    weapons: [lightMachineGun]
  usReplacements:
    name: { en: Replacements, fr: Renforts }
    list: american
    cost: 85
    experience: recruit
    men: 8
    arms: selfLoader
  usParatroops:
    name: { en: Paratroops, fr: Parachutistes }
    list: american
    cost: 145
    experience: veteran
    men: 8
    arms: selfLoader
    weapons: [lightMachineGun, submachineGun, submachineGun]
  usMachineGun:
    name: { en: Machine gun team, fr: Équipe mitrailleuse }
    list: american
    cost: 65
    role: team
    men: 3
    weapons: [machineGun]
    model: tripod
  usMortar:
    name: { en: Mortar team, fr: Équipe de mortier }
    list: american
    cost: 75
    role: team
    men: 3
    weapons: [mortar]
    model: mortar
  usFlamethrower:
    name: { en: Flamethrower team, fr: Équipe lance-flammes }
    list: american
    cost: 55
    role: team
    men: 2
    arms: selfLoader
    weapons: [flamethrower]
  usLorry:
    name: { en: Lorry, fr: Camion }
    list: american
    cost: 20
    role: vehicle
    armour: 6
    model: lorry
    drive: wheeled
    seats: 14
  usBazooka:
    name: { en: Bazooka team, fr: Équipe bazooka }
    list: american
    cost: 60
    role: team
    men: 2
    weapons: [bazooka]
  usAntiTankGun:
    name: { en: Anti-tank gun, fr: Canon antichar }
    list: american
    cost: 80
    role: gun
    men: 3
    weapons: [mediumGun]
    model: antiTankGun
    abilities: [cumbersome]
  usHowitzer:
    name: { en: Howitzer, fr: Obusier }
    list: american
    cost: 145
    role: gun
    men: 4
    weapons: [howitzer]
    model: howitzer
    abilities: [cumbersome]
  usTank:
    name: { en: Medium tank, fr: Char moyen }
    list: american
    cost: 190
    role: vehicle
    armour: 9
    weapons: [mediumGun, machineGun]
    model: tank
  usTankDestroyer:
    name: { en: Tank destroyer, fr: Chasseur de chars }
    list: american
    cost: 150
    role: vehicle
    armour: 8
    weapons: [heavyGun]
    model: tankDestroyer
    abilities: [fast]
  usSelfPropelled:
    name: { en: Self-propelled gun, fr: Automoteur }
    list: american
    cost: 175
    role: vehicle
    armour: 8
    weapons: [howitzer]
    model: selfPropelled
    turretless: true
  usArmouredCar:
    name: { en: Armoured car, fr: Automitrailleuse }
    list: american
    cost: 130
    role: vehicle
    armour: 7
    weapons: [lightGun, machineGun]
    model: armouredCar
    drive: wheeled
  usHalfTrack:
    name: { en: Half-track, fr: Semi-chenillé }
    list: american
    cost: 100
    role: vehicle
    armour: 7
    weapons: [machineGun]
    model: halfTrack
    seats: 12
