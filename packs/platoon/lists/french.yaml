# American equipment, with officers in kepis and veterans in their old helmets.
lists:
  french: { name: { en: Free French, fr: France libre }, uniform: french, builtOn: american }

units:
  frLieutenant:
    name: { en: Lieutenant, fr: Lieutenant }
    list: french
    cost: 55
    role: officer
    men: 2
    arms: submachineGun
    weapons: [pistol]
    leadership: 2
    abilities: [dash]
  frMarines:
    name: { en: Marine infantry, fr: Marsouins }
    list: french
    cost: 150
    experience: veteran
    men: 8
    arms: selfLoader
    weapons: [lightMachineGun]
    abilities: [dash]
  frVolunteers:
    name: { en: Volunteers, fr: Volontaires }
    list: french
    cost: 70
    experience: recruit
    men: 8
    arms: rifle
    weapons: [submachineGun, submachineGun]
    abilities: [dash]
  frSpahis:
    name: { en: Spahi scouts, fr: Spahis }
    list: french
    cost: 135
    role: vehicle
    armour: 7
    weapons: [lightGun, machineGun]
    model: armouredCar
    drive: wheeled
    abilities: [fast]
