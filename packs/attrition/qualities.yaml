# Each quality gives a unit four cards. Brittle troops keep their morale on green cards, solid troops on red.
qualities:
  levy: { name: { en: Levy, fr: Levée }, rank: 1, cost: 0 }
  militia: { name: { en: Militia, fr: Milice }, rank: 2, cost: 4 }
  warriors: { name: { en: Warriors, fr: Guerriers }, rank: 3, cost: 11 }
  veterans: { name: { en: Veterans, fr: Vétérans }, rank: 4, cost: 15 }
  elite: { name: { en: Elite, fr: Élite }, rank: 5, cost: 19 }
  guard: { name: { en: Guard, fr: Garde }, rank: 6, cost: 25 }

cards:
  001:
    name: { en: Strength in Numbers, fr: La force du nombre }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    quality: levy
    copies: 4
  002:
    name: { en: Thoughts of Home, fr: Le mal du pays }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    quality: levy
    copies: 4
  003:
    name: { en: Farm Tools, fr: Outils des champs }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    quality: levy
    copies: 4
  004:
    name: { en: The Reeve, fr: Le prévôt }
    colour: blue
    shoot: 1
    melee: 2
    morale: 1
    quality: levy
    copies: 4
  005:
    name: { en: Civic Pride, fr: Fierté de la ville }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    quality: militia
    copies: 4
  006:
    name: { en: Sunday Drill, fr: Exercice du dimanche }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    quality: militia
    copies: 4
  007:
    name: { en: Town Armoury, fr: Arsenal communal }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    quality: militia
    copies: 4
  008:
    name: { en: Neighbours, fr: Entre voisins }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    quality: militia
    copies: 4
  009:
    name: { en: Hope of Plunder, fr: Espoir de butin }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    quality: warriors
    copies: 4
  010:
    name: { en: Young Blood, fr: Sang neuf }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    quality: warriors
    copies: 4
  011:
    name: { en: Sound Weapons, fr: Bonnes armes }
    colour: blue
    shoot: 1
    melee: 2
    morale: 3
    quality: warriors
    copies: 4
  012:
    name: { en: Trade of War, fr: Métier des armes }
    colour: red
    shoot: 2
    melee: 4
    morale: 3
    quality: warriors
    copies: 4
  013:
    name: { en: Second Wind, fr: Second souffle }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    quality: veterans
    copies: 4
  014:
    name: { en: Old Tricks, fr: Vieilles ruses }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    quality: veterans
    copies: 4
  015:
    name: { en: Comrades, fr: Frères d’armes }
    colour: blue
    shoot: 1
    melee: 3
    morale: 3
    quality: veterans
    copies: 4
  016:
    name: { en: Scars, fr: Cicatrices }
    colour: red
    shoot: 2
    melee: 3
    morale: 4
    quality: veterans
    copies: 4
  017:
    name: { en: Swagger, fr: Panache }
    colour: green
    shoot: 1
    melee: 2
    morale: 1
    quality: elite
    copies: 4
  018:
    name: { en: Picked Men, fr: Hommes choisis }
    colour: blue
    shoot: 1
    melee: 3
    morale: 3
    quality: elite
    copies: 4
  019:
    name: { en: Fine Steel, fr: Acier de prix }
    colour: red
    shoot: 2
    melee: 4
    morale: 4
    quality: elite
    copies: 4
  020:
    name: { en: Renown, fr: Renommée }
    colour: red
    shoot: 2
    melee: 4
    morale: 4
    quality: elite
    copies: 4
  021:
    name: { en: The Lord’s Eye, fr: L’œil du seigneur }
    colour: green
    shoot: 1
    melee: 3
    morale: 2
    quality: guard
    copies: 4
  022:
    name: { en: Daily Practice, fr: Exercice quotidien }
    colour: blue
    shoot: 2
    melee: 4
    morale: 4
    quality: guard
    copies: 4
  023:
    name: { en: The Oath, fr: Le serment }
    colour: red
    shoot: 2
    melee: 4
    morale: 4
    quality: guard
    copies: 4
  024:
    name: { en: Champions, fr: Champions }
    colour: red
    shoot: 3
    melee: 4
    morale: 4
    quality: guard
    copies: 4
