# The admiral's deck: two copies of each.
cards:
  075:
    name: { en: Power to Weapons, fr: Énergie aux armes }
    colour: green
    shoot: 3
    melee: 0
    morale: 0
    copies: 2
  076:
    name: { en: Power to Screens, fr: Énergie aux écrans }
    colour: green
    shoot: 0
    melee: 0
    morale: 2
    abilities: [screens]
    copies: 2
  077:
    name: { en: Power to Engines, fr: Énergie aux moteurs }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [afterburn]
    copies: 2
  078:
    name: { en: Brace for Impact, fr: Parés à l’impact }
    colour: green
    shoot: 0
    melee: 1
    morale: 4
    copies: 2
  079:
    name: { en: Seal the Decks, fr: Isolez les ponts }
    colour: green
    shoot: 0
    melee: 0
    morale: 3
    abilities: [bulkheads]
    copies: 2
  080:
    name: { en: Target Lock, fr: Cible verrouillée }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [fireControl]
    copies: 2
  081:
    name: { en: All Tubes, fr: Tous les tubes }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [torpedoes]
    copies: 2
  082:
    name: { en: Data Link, fr: Liaison de données }
    colour: green
    shoot: 1
    melee: 1
    morale: 1
    abilities: [linkedFire]
    copies: 2
  083:
    name: { en: Ramming Speed, fr: Vitesse d’éperonnage }
    colour: green
    shoot: 0
    melee: 3
    morale: 1
    copies: 2
  084:
    name: { en: Evasive Pattern, fr: Manœuvre d’évitement }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [jinking]
    copies: 2
  085:
    name: { en: Flak Curtain, fr: Rideau de flak }
    colour: green
    shoot: 1
    melee: 1
    morale: 1
    abilities: [pointDefence]
    copies: 2
  086:
    name: { en: Attack Pattern, fr: Schéma d’attaque }
    colour: green
    shoot: 2
    melee: 2
    morale: 0
    copies: 2
