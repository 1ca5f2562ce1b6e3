lists:
  british: { name: { en: Britain, fr: Royaume-Uni }, uniform: british }

units:
  ukLieutenant:
    name: { en: Lieutenant, fr: Lieutenant }
    list: british
    cost: 40
    role: officer
    men: 2
    arms: submachineGun
    weapons: [pistol]
    leadership: 1
    abilities: [unflappable]
  ukCaptain:
    name: { en: Captain, fr: Capitaine }
    list: british
    cost: 70
    role: officer
    men: 3
    arms: rifle
    weapons: [pistol]
    leadership: 3
    abilities: [unflappable]
  ukSection:
    name: { en: Rifle section, fr: Fusiliers }
    list: british
    cost: 115
    men: 8
    arms: rifle
    weapons: [lightMachineGun, submachineGun]
    abilities: [unflappable]
  ukGuards:
    name: { en: Guards, fr: Gardes }
    list: british
    cost: 160
    experience: veteran
    men: 8
    arms: rifle
    weapons: [lightMachineGun]
    abilities: [marksmen]
  ukCommandos:
    name: { en: Commandos, fr: Commandos }
    list: british
    cost: 135
    experience: veteran
    men: 6
    arms: submachineGun
    weapons: [lightMachineGun]
    abilities: [fieldcraft, tankHunters]
  ukMachineGun:
    name: { en: Machine gun team, fr: Équipe mitrailleuse }
    list: british
    cost: 65
    role: team
    men: 3
    weapons: [machineGun]
    model: tripod
  ukMortar:
    name: { en: Mortar team, fr: Équipe de mortier }
    list: british
    cost: 75
    role: team
    men: 3
    weapons: [mortar]
    model: mortar
  ukFlamethrower:
    name: { en: Flamethrower team, fr: Équipe lance-flammes }
    list: british
    cost: 55
    role: team
    men: 2
    arms: rifle
    weapons: [flamethrower]
  ukLorry:
    name: { en: Lorry, fr: Camion }
    list: british
    cost: 20
    role: vehicle
    armour: 6
    model: lorry
    drive: wheeled
    seats: 14
  ukLauncher:
    name: { en: Anti-tank team, fr: Équipe antichar }
    list: british
    cost: 55
    role: team
    men: 2
    weapons: [spigotLauncher]
  ukAntiTankGun:
    name: { en: Anti-tank gun, fr: Canon antichar }
    list: british
    cost: 80
    role: gun
    men: 3
    weapons: [mediumGun]
    model: antiTankGun
    abilities: [cumbersome]
  ukHowitzer:
    name: { en: Field gun, fr: Canon de campagne }
    list: british
    cost: 95
    role: gun
    men: 3
    weapons: [lightHowitzer]
    model: howitzer
    abilities: [cumbersome]
  ukTank:
    name: { en: Cruiser tank, fr: Char de cavalerie }
    list: british
    cost: 160
    role: vehicle
    armour: 8
    weapons: [mediumGun, machineGun]
    model: tank
    abilities: [fast]
  ukHeavyTank:
    name: { en: Infantry tank, fr: Char d’infanterie }
    list: british
    cost: 210
    role: vehicle
    armour: 10
    weapons: [mediumGun, machineGun]
    model: heavyTank
    abilities: [cumbersome]
  ukTankDestroyer:
    name: { en: Tank destroyer, fr: Chasseur de chars }
    list: british
    cost: 170
    role: vehicle
    armour: 8
    weapons: [longGun]
    model: tankDestroyer
  ukSelfPropelled:
    name: { en: Self-propelled gun, fr: Automoteur }
    list: british
    cost: 125
    role: vehicle
    armour: 8
    weapons: [lightHowitzer]
    model: selfPropelled
    turretless: true
  ukCarrier:
    name: { en: Carrier, fr: Chenillette }
    list: british
    cost: 80
    role: vehicle
    armour: 7
    weapons: [lightMachineGun]
    model: halfTrack
    seats: 5
