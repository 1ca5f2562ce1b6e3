# The commodore's deck: two copies of each.
cards:
  075:
    name: { en: Engage More Closely, fr: Serrez l’ennemi }
    colour: green
    shoot: 2
    melee: 1
    morale: 0
    copies: 2
  076:
    name: { en: Fire as You Bear, fr: Feu à volonté }
    colour: green
    shoot: 3
    melee: 0
    morale: 0
    copies: 2
  077:
    name: { en: A Tot of Rum, fr: Double ration }
    colour: green
    shoot: 0
    melee: 1
    morale: 4
    copies: 2
  078:
    name: { en: Cutlasses, fr: Sabres d’abordage }
    colour: green
    shoot: 0
    melee: 3
    morale: 1
    copies: 2
  079:
    name: { en: Man the Pumps, fr: Aux pompes }
    colour: green
    shoot: 0
    melee: 0
    morale: 3
    abilities: [carpenters]
    copies: 2
  080:
    name: { en: Make All Sail, fr: Toutes voiles dehors }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [studdingSails]
    copies: 2
  081:
    name: { en: Form Line, fr: Formez la ligne }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [lineAhead]
    copies: 2
  082:
    name: { en: Load with Grape, fr: Chargez à mitraille }
    colour: green
    shoot: 1
    melee: 1
    morale: 0
    abilities: [grape]
    copies: 2
  083:
    name: { en: Never Strike, fr: Ne jamais amener }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [nailedColours]
    copies: 2
  084:
    name: { en: Hold Your Fire, fr: Attendez pour tirer }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [doubleShot]
    copies: 2
  085:
    name: { en: Cut Her Free, fr: Coupez les grappins }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    abilities: [sweeps]
    copies: 2
  086:
    name: { en: Marines Aloft, fr: Fusiliers en haut }
    colour: green
    shoot: 1
    melee: 2
    morale: 1
    copies: 2
