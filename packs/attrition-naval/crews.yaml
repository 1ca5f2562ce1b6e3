# A ship's quality is her crew's.
qualities:
  pressed: { name: { en: Pressed Crew, fr: Équipage de fortune }, rank: 1, cost: 0 }
  seasoned: { name: { en: Seasoned Crew, fr: Équipage amariné }, rank: 2, cost: 8 }
  crack: { name: { en: Crack Crew, fr: Équipage d’élite }, rank: 3, cost: 16 }

cards:
  001:
    name: { en: Landsmen, fr: Terriens }
    colour: green
    shoot: 1
    melee: 1
    morale: 3
    quality: pressed
    copies: 4
  002:
    name: { en: Prize Money, fr: Parts de prise }
    colour: green
    shoot: 1
    melee: 1
    morale: 3
    quality: pressed
    copies: 4
  003:
    name: { en: Powder Boys, fr: Mousses }
    colour: blue
    shoot: 2
    melee: 1
    morale: 2
    quality: pressed
    copies: 4
  004:
    name: { en: The Boatswain, fr: Le maître d’équipage }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    quality: pressed
    copies: 4
  005:
    name: { en: Topmen, fr: Gabiers }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    quality: seasoned
    copies: 4
  006:
    name: { en: Gun Drill, fr: École du canon }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    quality: seasoned
    copies: 4
  007:
    name: { en: Old Hands, fr: Vieux loups de mer }
    colour: blue
    shoot: 2
    melee: 2
    morale: 3
    quality: seasoned
    copies: 4
  008:
    name: { en: The Master Gunner, fr: Le maître canonnier }
    colour: red
    shoot: 3
    melee: 3
    morale: 3
    quality: seasoned
    copies: 4
  009:
    name: { en: Fighting Tops, fr: Hunes armées }
    colour: green
    shoot: 2
    melee: 2
    morale: 2
    quality: crack
    copies: 4
  010:
    name: { en: Three Rounds to Two, fr: Trois coups pour deux }
    colour: blue
    shoot: 3
    melee: 2
    morale: 3
    quality: crack
    copies: 4
  011:
    name: { en: A Happy Ship, fr: Un équipage soudé }
    colour: red
    shoot: 3
    melee: 3
    morale: 4
    quality: crack
    copies: 4
  012:
    name: { en: The Captain, fr: Le commandant }
    colour: red
    shoot: 3
    melee: 4
    morale: 4
    quality: crack
    copies: 4
