# P12: science fiction by data alone. Copy this file to start a setting of your own.
weapons:
  pulseCarbine:
    name: { en: Pulse carbine, fr: Carabine à impulsions }
    range: 18
    shots: 2
    handy: true
    look: beam
  cuttingBeam:
    name: { en: Cutting beam, fr: Rayon de découpe }
    range: 18
    penetration: 1
    handy: true
    look: beam
  plasmaLance:
    name: { en: Plasma lance, fr: Lance à plasma }
    range: 24
    penetration: 5
    look: launcher
  repeater:
    name: { en: Repeater, fr: Répéteur }
    range: 36
    shots: 5
    penetration: 1
    fixed: true
    crew: 3
    look: shell
  railgun:
    name: { en: Railgun, fr: Canon à rail }
    range: 60
    shots: 2
    penetration: 5
    look: beam
  slagLobber:
    name: { en: Slag lobber, fr: Lance-scories }
    range: 48
    leastRange: 9
    blast: medium
    fire: indirect
    fixed: true
    crew: 3
    look: shell

abilities:
  selfRepair:
    name: { en: Self-repair, fr: Autoréparation }
    effects: [{ at: damageValue, add: 1 }]

lists:
  starguard: { name: { en: Star Guard, fr: Garde stellaire }, uniform: spacesuit }
  foundry: { name: { en: The Foundry, fr: La Fonderie }, uniform: robot }

units:
  sgMarshal:
    name: { en: Marshal, fr: Prévôt }
    list: starguard
    cost: 80
    role: officer
    experience: veteran
    men: 3
    arms: pulseCarbine
    weapons: [pistol]
    leadership: 2
  sgTroopers:
    name: { en: Drop troopers, fr: Troupes orbitales }
    list: starguard
    cost: 140
    experience: veteran
    men: 6
    arms: pulseCarbine
    weapons: [plasmaLance]
  sgRepeater:
    name: { en: Repeater team, fr: Équipe à répéteur }
    list: starguard
    cost: 75
    role: team
    men: 3
    weapons: [repeater]
    model: tripod
  sgSkimmer:
    name: { en: Skimmer, fr: Glisseur }
    list: starguard
    cost: 185
    role: vehicle
    armour: 8
    weapons: [railgun]
    model: skimmer
    seats: 6
    abilities: [fast]
  fdOverseer:
    name: { en: Overseer, fr: Contremaître }
    list: foundry
    cost: 65
    role: officer
    men: 2
    arms: cuttingBeam
    weapons: [pistol]
    leadership: 4
  fdDrones:
    name: { en: Drones, fr: Drones }
    list: foundry
    cost: 120
    experience: recruit
    men: 10
    arms: cuttingBeam
    abilities: [selfRepair]
  fdLobber:
    name: { en: Slag lobber, fr: Lance-scories }
    list: foundry
    cost: 70
    role: team
    men: 3
    weapons: [slagLobber]
    model: mortar
  fdStrider:
    name: { en: Strider, fr: Arpenteur }
    list: foundry
    cost: 180
    role: vehicle
    armour: 9
    weapons: [plasmaLance, repeater]
    model: walker
