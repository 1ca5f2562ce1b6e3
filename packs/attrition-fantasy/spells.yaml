# A mage's gold card names its spells (A31). Each is a card with an ability, and works for whoever holds it.
abilities:
  flamingBlades:
    name: { en: Wreathed in Fire, fr: Auréolés de feu }
    effects:
      - { at: meleeNeed, add: -1 }
  stoneSkin:
    name: { en: Hard as Granite, fr: Durs comme granit }
    effects:
      - { at: hitsTaken, add: -3 }
  wingedFeet:
    name: { en: Borne on the Wind, fr: Portés par le vent }
    effects:
      - { at: moves, add: 1 }
      - { at: roughCost, add: -1 }
  seekingArrows:
    name: { en: Unerring, fr: Infaillibles }
    effects:
      - { at: shootNeed, add: -1 }
  bearHeart:
    name: { en: Wild Strength, fr: Force sauvage }
    effects:
      - { at: meleeDice, when: [attacking], add: 3 }
  brambles:
    name: { en: Thorn Hedge, fr: Haie d’épines }
    effects:
      - { at: meleeHits, when: [defending], add: 3 }
  graveChill:
    name: { en: Dread, fr: Épouvante }
    effects:
      - { at: enemyMorale, add: -3 }
  boneArmour:
    name: { en: Cased in Bone, fr: Bardés d’os }
    effects:
      - { at: hitsTaken, add: -2 }
      - { at: shields, add: 1 }
  unholyVigour:
    name: { en: Never Weary, fr: Jamais las }
    effects:
      - { at: meleeDice, add: 2 }
      - { at: winnerDiscards, add: -1 }
  bloodFrenzy:
    name: { en: Frenzy, fr: Frénésie }
    effects:
      - { at: meleeHits, when: [attacking], add: 3 }
      - { at: morale, add: -2 }
  venom:
    name: { en: Poisoned Tips, fr: Pointes empoisonnées }
    effects:
      - { at: shootHits, add: 2 }
  wolfPace:
    name: { en: Loping, fr: À longues foulées }
    effects:
      - { at: moveLength, add: 3 }
      - { at: moveCap, add: 2 }

  # What a mage can do in place of its attack: stratagems on the gold card (A28).
  scrying:
    name: { en: Scrying, fr: Divination }
    effects:
      - { at: revealCards, add: 3 }
      - { at: freezeCards, add: 1 }
  entangle:
    name: { en: Grasping Roots, fr: Racines avides }
    effects:
      - { at: freezeCards, add: 2 }
  raiseDead:
    name: { en: Raise the Dead, fr: Relever les morts }
    card: 345
    effects:
      - { at: addCards, add: 1 }
  toadHex:
    name: { en: Hex, fr: Maléfice }
    card: 346
    effects:
      - { at: transformEnemy, add: 1 }
cards:
  # Wizards
  330:
    name: { en: Flaming Blades, fr: Lames de feu }
    colour: blue
    shoot: 0
    melee: 1
    morale: 0
    abilities: [flamingBlades]
    copies: 2
  331:
    name: { en: Stone Skin, fr: Peau de pierre }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    abilities: [stoneSkin]
    copies: 2
  332:
    name: { en: Winged Feet, fr: Pieds ailés }
    colour: green
    shoot: 0
    melee: 2
    morale: 0
    abilities: [wingedFeet]
    copies: 2
  # Druids
  333:
    name: { en: Seeking Arrows, fr: Flèches chercheuses }
    colour: green
    shoot: 1
    melee: 0
    morale: 0
    abilities: [seekingArrows]
    copies: 2
  334:
    name: { en: Heart of the Bear, fr: Cœur de l’ours }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    abilities: [bearHeart]
    copies: 2
  335:
    name: { en: Ring of Brambles, fr: Cercle de ronces }
    colour: blue
    shoot: 0
    melee: 0
    morale: 2
    abilities: [brambles]
    copies: 2
  # Necromancers
  336:
    name: { en: Chill of the Grave, fr: Froid du tombeau }
    colour: green
    shoot: 0
    melee: 2
    morale: 0
    abilities: [graveChill]
    copies: 2
  337:
    name: { en: Bone Armour, fr: Armure d’os }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    abilities: [boneArmour]
    copies: 2
  338:
    name: { en: Unholy Vigour, fr: Vigueur impie }
    colour: green
    shoot: 0
    melee: 2
    morale: 1
    abilities: [unholyVigour]
    copies: 2
  # Shamans
  339:
    name: { en: Red Mist, fr: Brume rouge }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [bloodFrenzy]
    copies: 2
  340:
    name: { en: Adder’s Kiss, fr: Baiser de la vipère }
    colour: green
    shoot: 1
    melee: 0
    morale: 0
    abilities: [venom]
    copies: 2
  341:
    name: { en: Pace of the Wolf, fr: Allure du loup }
    colour: green
    shoot: 0
    melee: 2
    morale: 1
    abilities: [wolfPace]
    copies: 2

  # The cards that the stratagems bring in.
  345:
    name: { en: Risen Dead, fr: Morts relevés }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    copies: 8
  346:
    name: { en: Toads, fr: Crapauds }
    colour: green
    shoot: 0
    melee: 0
    morale: 1
    copies: 8
