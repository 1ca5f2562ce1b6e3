# P9. Ranges are in inches.
weapons:
  rifle:
    name: { en: Rifle, fr: Fusil }
    range: 24
  selfLoader:
    name: { en: Self-loading rifle, fr: Fusil semi-auto }
    range: 24
    handy: true
  pistol:
    name: { en: Pistol, fr: Pistolet }
    range: 6
    look: pistol
  submachineGun:
    name: { en: Submachine gun, fr: Mitraillette }
    range: 12
    shots: 2
    look: submachineGun
  assaultRifle:
    name: { en: Assault rifle, fr: Fusil d’assaut }
    range: 24
    shots: 2
    handy: true
    look: submachineGun
  lightMachineGun:
    name: { en: Light machine gun, fr: Fusil-mitrailleur }
    range: 30
    shots: 3
    crew: 2
    look: machineGun
  machineGun:
    name: { en: Machine gun, fr: Mitrailleuse }
    range: 36
    shots: 4
    fixed: true
    crew: 3
    look: shell
  bazooka:
    name: { en: Bazooka, fr: Bazooka }
    range: 24
    penetration: 5
    crew: 2
    look: launcher
  spigotLauncher:
    name: { en: Spigot launcher, fr: Lance-bombes }
    range: 18
    penetration: 5
    crew: 2
    look: launcher
  antiTankRifle:
    name: { en: Anti-tank rifle, fr: Fusil antichar }
    range: 36
    penetration: 2
    crew: 2
    look: machineGun
  flamethrower:
    name: { en: Flamethrower, fr: Lance-flammes }
    range: 6
    penetration: 2
    fire: flame
    look: flamethrower
  mortar:
    name: { en: Mortar, fr: Mortier }
    range: 60
    leastRange: 12
    blast: medium
    fire: indirect
    fixed: true
    crew: 3
    look: shell
  heavyMortar:
    name: { en: Heavy mortar, fr: Mortier lourd }
    range: 72
    leastRange: 12
    blast: heavy
    fire: indirect
    fixed: true
    crew: 3
    look: shell
  lightHowitzer:
    name: { en: Light howitzer, fr: Obusier léger }
    range: 48
    leastRange: 18
    blast: medium
    fire: either
    fixed: true
    crew: 3
    look: shell
  howitzer:
    name: { en: Howitzer, fr: Obusier }
    range: 60
    leastRange: 24
    blast: heavy
    fire: either
    fixed: true
    crew: 3
    look: shell
  heavyHowitzer:
    name: { en: Heavy howitzer, fr: Obusier lourd }
    range: 72
    leastRange: 24
    blast: massive
    fire: either
    fixed: true
    crew: 3
    look: shell
  lightGun:
    name: { en: Light anti-tank gun, fr: Canon antichar léger }
    range: 48
    penetration: 4
    fixed: true
    crew: 3
    look: shell
  mediumGun:
    name: { en: Anti-tank gun, fr: Canon antichar }
    range: 60
    penetration: 5
    blast: light
    fixed: true
    crew: 3
    look: shell
  heavyGun:
    name: { en: Heavy anti-tank gun, fr: Canon antichar lourd }
    range: 72
    penetration: 6
    blast: light
    fixed: true
    crew: 3
    look: shell
  longGun:
    name: { en: Long anti-tank gun, fr: Canon antichar long }
    range: 84
    penetration: 7
    blast: light
    fixed: true
    crew: 3
    look: shell
