# What a scenario may put in the way, and the cards that it may deal against it.
obstacles:
  wall: { name: { en: Wall, fr: Muraille }, feat: climb, hits: 3 }
  moat: { name: { en: Moat, fr: Douves }, feat: swim, hits: 3 }
  gate: { name: { en: Gate, fr: Porte } }

abilities:
  climb:
    name: { en: Climb, fr: Grimper }
    effects:
      - { at: featDice, when: [climbing], add: 3 }
  swim:
    name: { en: Swim, fr: Nager }
    effects:
      - { at: featDice, when: [swimming], add: 3 }
  grapnel:
    name: { en: Grapnel, fr: Grappin }
    effects:
      - { at: featDice, when: [climbing], add: 2 }
      - { at: featHits, when: [climbing], add: 2 }
  fins:
    name: { en: Fins, fr: Palmes }
    effects:
      - { at: featDice, when: [swimming], add: 2 }
      - { at: featHits, when: [swimming], add: 2 }

cards:
  490:
    name: { en: A Head for Heights, fr: Le pied sûr }
    colour: red
    shoot: 0
    melee: 1
    morale: 2
    abilities: [climb]
    copies: 2
  491:
    name: { en: River Born, fr: Enfant de la rivière }
    colour: red
    shoot: 0
    melee: 1
    morale: 2
    abilities: [swim]
    copies: 2
  492:
    name: { en: Rope and Hook, fr: Corde et crochet }
    colour: red
    shoot: 0
    melee: 2
    morale: 1
    abilities: [grapnel]
    copies: 2
  493:
    name: { en: Leather Fins, fr: Palmes de cuir }
    colour: red
    shoot: 0
    melee: 1
    morale: 1
    abilities: [fins]
    copies: 2
