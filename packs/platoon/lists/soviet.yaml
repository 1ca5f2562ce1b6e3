lists:
  soviet: { name: { en: Soviet Union, fr: Union soviétique }, uniform: soviet }

units:
  suLieutenant:
    name: { en: Lieutenant, fr: Lieutenant }
    list: soviet
    cost: 40
    role: officer
    men: 2
    arms: submachineGun
    weapons: [pistol]
    leadership: 1
    abilities: [dogged]
  suCaptain:
    name: { en: Captain, fr: Capitaine }
    list: soviet
    cost: 70
    role: officer
    men: 3
    arms: submachineGun
    weapons: [pistol]
    leadership: 3
    abilities: [dogged]
  suRifles:
    name: { en: Rifle squad, fr: Fusiliers }
    list: soviet
    cost: 135
    men: 10
    arms: rifle
    weapons: [lightMachineGun]
    abilities: [dogged]
  suConscripts:
    name: { en: Conscripts, fr: Conscrits }
    list: soviet
    cost: 120
    experience: recruit
    men: 12
    arms: rifle
    abilities: [dogged]
  suTankRiders:
    name: { en: Tank riders, fr: Mitraillettes }
    list: soviet
    cost: 110
    men: 8
    arms: submachineGun
    abilities: [dogged, tankHunters]
  suMachineGun:
    name: { en: Machine gun team, fr: Équipe mitrailleuse }
    list: soviet
    cost: 65
    role: team
    men: 3
    weapons: [machineGun]
    model: tripod
  suMortar:
    name: { en: Mortar team, fr: Équipe de mortier }
    list: soviet
    cost: 75
    role: team
    men: 3
    weapons: [mortar]
    model: mortar
  suFlamethrower:
    name: { en: Flamethrower team, fr: Équipe lance-flammes }
    list: soviet
    cost: 55
    role: team
    men: 2
    arms: rifle
    weapons: [flamethrower]
  suLorry:
    name: { en: Lorry, fr: Camion }
    list: soviet
    cost: 20
    role: vehicle
    armour: 6
    model: lorry
    drive: wheeled
    seats: 14
  suHeavyMortar:
    name: { en: Heavy mortar, fr: Mortier lourd }
    list: soviet
    cost: 100
    role: team
    men: 3
    weapons: [heavyMortar]
    model: mortar
    abilities: [cumbersome]
  suAntiTankRifle:
    name: { en: Anti-tank rifle team, fr: Équipe antichar }
    list: soviet
    cost: 40
    role: team
    men: 2
    weapons: [antiTankRifle]
  suAntiTankGun:
    name: { en: Light anti-tank gun, fr: Canon antichar léger }
    list: soviet
    cost: 45
    role: gun
    men: 3
    weapons: [lightGun]
    model: antiTankGun
    abilities: [cumbersome]
  suHowitzer:
    name: { en: Howitzer, fr: Obusier }
    list: soviet
    cost: 145
    role: gun
    men: 4
    weapons: [howitzer]
    model: howitzer
    abilities: [cumbersome]
  suTank:
    name: { en: Medium tank, fr: Char moyen }
    list: soviet
    cost: 210
    role: vehicle
    armour: 9
    weapons: [mediumGun, machineGun]
    model: tank
    abilities: [slopedArmour]
  suHeavyTank:
    name: { en: Heavy tank, fr: Char lourd }
    list: soviet
    cost: 250
    role: vehicle
    armour: 10
    weapons: [heavyGun, machineGun]
    model: heavyTank
  suTankDestroyer:
    name: { en: Tank destroyer, fr: Chasseur de chars }
    list: soviet
    cost: 170
    role: vehicle
    armour: 9
    weapons: [heavyGun]
    model: assaultGun
    turretless: true
  suSelfPropelled:
    name: { en: Self-propelled gun, fr: Automoteur }
    list: soviet
    cost: 240
    role: vehicle
    armour: 9
    weapons: [heavyHowitzer]
    model: selfPropelled
    turretless: true
