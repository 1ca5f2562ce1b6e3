armies:
  dwarves: { name: { en: Deephold dwarves, fr: Nains de Creusefort } }
units:
  musketeers:
    name: { en: Musketeers, fr: Mousquetaires }
    army: dwarves
    cost: 90
    figures: 5
    move: 5
    weapons: [musket, knife]
    leaderWeapons: [masterMusket, blade]
    abilities: [chainOfCommand]
    look: { body: dwarf, weapon: crossbow, head: hood }
    leaderHead: horned
  shieldbearers:
    name: { en: Shieldbearers, fr: Porte-boucliers }
    army: dwarves
    cost: 80
    figures: 5
    move: 5
    defence: 3k2
    mental: 3k2
    weapons: [axe]
    leaderWeapons: [greatWeapon]
    abilities: [shieldWall]
    look: { body: dwarf, weapon: axe, shield: round, head: helmet }
    leaderHead: horned
  rangers:
    name: { en: Rangers, fr: Rôdeurs }
    army: dwarves
    cost: 60
    figures: 3
    move: 5
    weapons: [crossbow, throwingAxe, blade]
    abilities: [ambushExpert, skulker]
    look: { body: dwarf, weapon: crossbow }
    leaderHead: helmet
  thane:
    name: { en: Thane, fr: Thane }
    army: dwarves
    cost: 30
    move: 5
    defence: 4k3
    mental: 5k4
    weapons: [greatWeapon]
    abilities: [commanderInChief, furious]
    look: { body: dwarf, weapon: hammer, shield: kite, head: crown }
