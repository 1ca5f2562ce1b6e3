lists:
  german: { name: { en: Germany, fr: Allemagne }, uniform: german }

units:
  deLieutenant:
    name: { en: Lieutenant, fr: Lieutenant }
    list: german
    cost: 50
    role: officer
    men: 2
    arms: submachineGun
    weapons: [pistol]
    leadership: 2
  deMajor:
    name: { en: Major, fr: Commandant }
    list: german
    cost: 95
    role: officer
    experience: veteran
    men: 3
    arms: submachineGun
    weapons: [pistol]
    leadership: 4
  deGrenadiers:
    name: { en: Grenadiers, fr: Grenadiers }
    list: german
    cost: 110
    men: 8
    arms: rifle
    weapons: [lightMachineGun, submachineGun]
    abilities: [fireDiscipline]
  deReservists:
    name: { en: Reservists, fr: Réservistes }
    list: german
    cost: 85
    experience: recruit
    men: 8
    arms: rifle
    weapons: [lightMachineGun]
  deAssaultSquad:
    name: { en: Assault squad, fr: Groupe d’assaut }
    list: german
    cost: 150
    experience: veteran
    men: 6
    arms: assaultRifle
    abilities: [tankHunters]
  deMachineGun:
    name: { en: Machine gun team, fr: Équipe mitrailleuse }
    list: german
    cost: 65
    role: team
    men: 3
    weapons: [machineGun]
    model: tripod
    abilities: [fireDiscipline]
  deMortar:
    name: { en: Mortar team, fr: Équipe de mortier }
    list: german
    cost: 75
    role: team
    men: 3
    weapons: [mortar]
    model: mortar
  deFlamethrower:
    name: { en: Flamethrower team, fr: Équipe lance-flammes }
    list: german
    cost: 55
    role: team
    men: 2
    arms: rifle
    weapons: [flamethrower]
  deLorry:
    name: { en: Lorry, fr: Camion }
    list: german
    cost: 20
    role: vehicle
    armour: 6
    model: lorry
    drive: wheeled
    seats: 14
  deRocketTeam:
    name: { en: Rocket team, fr: Équipe antichar }
    list: german
    cost: 60
    role: team
    men: 2
    weapons: [bazooka]
  deAntiTankGun:
    name: { en: Anti-tank gun, fr: Canon antichar }
    list: german
    cost: 100
    role: gun
    men: 3
    weapons: [heavyGun]
    model: antiTankGun
    abilities: [cumbersome]
  deHowitzer:
    name: { en: Infantry gun, fr: Canon d’infanterie }
    list: german
    cost: 95
    role: gun
    men: 3
    weapons: [lightHowitzer]
    model: howitzer
    abilities: [cumbersome]
  deTank:
    name: { en: Medium tank, fr: Char moyen }
    list: german
    cost: 210
    role: vehicle
    armour: 9
    weapons: [heavyGun, machineGun]
    model: tank
  deHeavyTank:
    name: { en: Heavy tank, fr: Char lourd }
    list: german
    cost: 310
    role: vehicle
    armour: 11
    weapons: [longGun, machineGun]
    model: heavyTank
    abilities: [cumbersome]
  deTankDestroyer:
    name: { en: Tank destroyer, fr: Chasseur de chars }
    list: german
    cost: 190
    role: vehicle
    armour: 9
    weapons: [heavyGun]
    model: assaultGun
    turretless: true
    abilities: [slopedArmour]
  deSelfPropelled:
    name: { en: Self-propelled gun, fr: Automoteur }
    list: german
    cost: 175
    role: vehicle
    armour: 8
    weapons: [howitzer]
    model: selfPropelled
    turretless: true
  deHalfTrack:
    name: { en: Half-track, fr: Semi-chenillé }
    list: german
    cost: 100
    role: vehicle
    armour: 7
    weapons: [machineGun]
    model: halfTrack
    seats: 12
