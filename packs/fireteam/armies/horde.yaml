armies:
  horde: { name: { en: The Ashen Horde, fr: La Horde des Cendres } }
units:
  wildOrcs:
    name: { en: Wild orcs, fr: Orques sauvages }
    army: horde
    cost: 45
    figures: 3
    defence: 3k2
    weapons: [axe]
    leaderWeapons: [greatWeapon]
    abilities: [furious]
    look: { body: orc, weapon: axe }
    leaderHead: horned
  orcWarriors:
    name: { en: Orc warriors, fr: Guerriers orques }
    army: horde
    cost: 65
    figures: 5
    defence: 3k2
    weapons: [axe]
    leaderWeapons: [greatWeapon]
    look: { body: orc, weapon: sword, shield: round, head: helmet }
    leaderHead: horned
  marauders:
    name: { en: Marauders, fr: Maraudeurs }
    army: horde
    cost: 55
    figures: 5
    leaderMental: 3k2
    weapons: [javelin, blade]
    abilities: [skulker]
    look: { body: goblin, weapon: javelin, shield: round }
    leaderHead: helmet
  goblinArchers:
    name: { en: Goblin archers, fr: Archers gobelins }
    army: horde
    cost: 65
    figures: 6
    mental: 2k1
    leaderMental: 3k2
    weapons: [shortBow, knife]
    abilities: [rabble]
    look: { body: goblin, weapon: bow, head: hood }
    leaderHead: horned
  nightRiders:
    name: { en: Night Riders, fr: Cavaliers de la nuit }
    army: horde
    cost: 90
    figures: 4
    move: 10
    movementPoints: 4
    defence: 4k2
    mental: 3k2
    weapons: [lance]
    abilities: [shock]
    base: large
    look: { body: skeleton, mount: barded, weapon: lance, head: hood }
    leaderHead: crown
  troll:
    name: { en: Troll, fr: Troll }
    army: horde
    cost: 35
    defence: 4k4
    mental: 2k2
    weapons: [trunk]
    abilities: [stupid]
    base: large
    look: { body: troll, weapon: club }
  catapult:
    name: { en: Catapult, fr: Catapulte }
    army: horde
    cost: 65
    move: 0
    movementPoints: 0
    defence: 3k2
    mental: 2k2
    weapons: [boulder, knife]
    abilities: [slow]
    base: huge
    model: catapult
  sorcerer:
    name: { en: Sorcerer, fr: Sorcier }
    army: horde
    cost: 25
    mental: 4k3
    weapons: [shortBow, knife]
    power: darkness
    look: { body: goblin, weapon: staff, head: hat }
