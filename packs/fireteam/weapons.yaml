weapons:
  knife: { name: { en: Knife, fr: Couteau }, attack: 2k1 }
  blade: { name: { en: Blade, fr: Lame }, attack: 2k2 }
  axe: { name: { en: Axe, fr: Hache }, attack: 3k2 }
  lance: { name: { en: Lance, fr: Lance }, attack: 3k2 }
  greatWeapon: { name: { en: Great weapon, fr: Arme lourde }, attack: 3k3 }
  trunk: { name: { en: Tree trunk, fr: Tronc d’arbre }, attack: 5k4 }
  javelin: { name: { en: Javelin, fr: Javelot }, attack: 2k2, range: 8 }
  shortBow: { name: { en: Short bow, fr: Arc court }, attack: 3k1, range: 14 }
  longbow: { name: { en: Longbow, fr: Arc long }, attack: 2k2, range: 20 }
  musket: { name: { en: Musket, fr: Mousquet }, attack: 2k2, range: 18, gun: musket }
  masterMusket: { name: { en: Master’s musket, fr: Mousquet de maître }, attack: 3k3, range: 18, gun: musket }
  crossbow: { name: { en: Crossbow, fr: Arbalète }, attack: 3k2, range: 16, bulk: 1 }
  throwingAxe: { name: { en: Throwing axe, fr: Hache de jet }, attack: 2k2, range: 10 }
  boulder: { name: { en: Boulder, fr: Rocher }, attack: 3k2, range: 30, radius: 1.5, bulk: 1 }
  boltStorm: { name: { en: Hail of bolts, fr: Grêle de traits }, attack: 3k3, range: 30, radius: 1, bulk: 1 }

  pistol: { name: { en: Pistol, fr: Pistolet }, attack: 3k2, range: 10, gun: pistol }
  carbine: { name: { en: Carbine, fr: Carabine }, attack: 2k2, range: 16, gun: carbine }
  longRifle: { name: { en: Long rifle, fr: Fusil long }, attack: 4k3, range: 36, bulk: 1, gun: longRifle }
  machineGun:
    name: { en: Machine gun, fr: Mitrailleuse }
    attack: 3k2
    range: 24
    radius: 1.5
    bulk: 1
    suppressing: true
    gun: machineGun
  launcher: { name: { en: Rocket, fr: Roquette }, attack: 4k3, range: 24, radius: 1, bulk: 2, gun: launcher }
  rotaryGun: { name: { en: Rotary gun, fr: Canon rotatif }, attack: 3k2, range: 18, radius: 1.5, suppressing: true }
powers:
  darkness: { name: { en: Wall of Darkness, fr: Mur de ténèbres }, effect: darkness, range: 24, radius: 2, charge: 1 }
  link: { name: { en: Telepathic Link, fr: Lien télépathique }, effect: link, range: 24 }
  starfire: { name: { en: Starfire, fr: Feu stellaire }, effect: bolt, attack: 4k3, range: 16, charge: 1 }
  mindstorm: { name: { en: Mindstorm, fr: Tempête mentale }, effect: bolt, attack: 3k3, range: 16, radius: 1.5, charge: 1 }
