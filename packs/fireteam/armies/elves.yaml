armies:
  elves: { name: { en: Silverbough elves, fr: Elfes de Ramargent } }
units:
  archers:
    name: { en: Archers, fr: Archers }
    army: elves
    cost: 95
    figures: 5
    weapons: [longbow, knife]
    abilities: [quickEye]
    look: { body: elf, weapon: bow, head: hood }
    leaderHead: antlers
  lionGuard:
    name: { en: Lion Guard, fr: Garde du Lion }
    army: elves
    cost: 70
    figures: 3
    move: 7
    defence: 3k3
    mental: 3k3
    weapons: [greatWeapon]
    look: { body: elf, weapon: sword, shield: kite, head: helmet }
    leaderHead: crown
  ballista:
    name: { en: Repeating ballista, fr: Baliste à répétition }
    army: elves
    cost: 85
    move: 0
    movementPoints: 0
    defence: 3k2
    mental: 2k2
    weapons: [boltStorm, knife]
    abilities: [slow]
    base: huge
    model: ballista
  seer:
    name: { en: Seer, fr: Devineresse }
    army: elves
    cost: 30
    defence: 3k2
    mental: 5k4
    weapons: [longbow, blade]
    power: link
    look: { body: elf, weapon: staff, head: crown }
  starmage:
    name: { en: Star mage, fr: Mage des étoiles }
    army: elves
    cost: 45
    defence: 3k2
    mental: 4k3
    weapons: [knife]
    power: starfire
    look: { body: elf, weapon: staff, head: hat }
