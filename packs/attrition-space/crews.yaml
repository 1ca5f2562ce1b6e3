qualities:
  raw: { name: { en: Raw, fr: Novices }, rank: 1, cost: 0 }
  line: { name: { en: Line, fr: De ligne }, rank: 2, cost: 8 }
  ace: { name: { en: Ace, fr: As }, rank: 3, cost: 16 }

cards:
  001:
    name: { en: Fresh from the Yard, fr: Tout juste lancé }
    colour: green
    shoot: 1
    melee: 1
    morale: 3
    quality: raw
    copies: 4
  002:
    name: { en: Reserve Power, fr: Énergie de réserve }
    colour: green
    shoot: 1
    melee: 1
    morale: 3
    quality: raw
    copies: 4
  003:
    name: { en: Outer Hull, fr: Coque externe }
    colour: blue
    shoot: 2
    melee: 1
    morale: 2
    quality: raw
    copies: 4
  004:
    name: { en: Sensors, fr: Senseurs }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    quality: raw
    copies: 4
  005:
    name: { en: Trim Reactors, fr: Réacteurs réglés }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    quality: line
    copies: 4
  006:
    name: { en: Tracking, fr: Poursuite }
    colour: blue
    shoot: 2
    melee: 2
    morale: 2
    quality: line
    copies: 4
  007:
    name: { en: Damage Control, fr: Équipes de sécurité }
    colour: blue
    shoot: 2
    melee: 2
    morale: 3
    quality: line
    copies: 4
  008:
    name: { en: Armoured Core, fr: Cœur blindé }
    colour: red
    shoot: 3
    melee: 3
    morale: 3
    quality: line
    copies: 4
  009:
    name: { en: Overcharge, fr: Surcharge }
    colour: green
    shoot: 2
    melee: 2
    morale: 2
    quality: ace
    copies: 4
  010:
    name: { en: Deflection Shot, fr: Tir en anticipation }
    colour: blue
    shoot: 3
    melee: 2
    morale: 3
    quality: ace
    copies: 4
  011:
    name: { en: A Hundred Jumps, fr: Cent sauts }
    colour: red
    shoot: 3
    melee: 3
    morale: 4
    quality: ace
    copies: 4
  012:
    name: { en: A Name Feared, fr: Un nom redouté }
    colour: red
    shoot: 3
    melee: 4
    morale: 4
    quality: ace
    copies: 4
