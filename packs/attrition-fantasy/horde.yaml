# The Horde, living and dead. Each gold card is followed by its two companions.
abilities:
  regeneration:
    name: { en: Regeneration, fr: Régénération }
    effects:
      - { at: hitsTaken, when: [melee], add: -2 }
  mindless:
    name: { en: Mindless, fr: Sans âme }
    effects:
      - { at: morale, add: 3 }
      - { at: routCards, add: -1 }
  bodiless:
    name: { en: Bodiless, fr: Immatériels }
    effects:
      - { at: hitsTaken, when: [shooting], add: -3 }
      - { at: roughCost, add: -1 }
cards:
  138:
    name: { en: Necromancers, fr: Nécromanciens }
    colour: gold
    moves: 2x5
    weapon: { en: Curse, fr: Malédiction }
    range: 10
    abilities: [raiseDead]
    companions: [314, 315]
    spells: [336, 337, 338]
    cost: 36
    copies: 2
    look: { body: skeleton, weapon: scythe, head: hood }
    frontage: 3
    depth: 1.5
    files: 3
    ranks: 1
  314:
    name: { en: Whispering Skulls, fr: Crânes murmurants }
    colour: green
    shoot: 1
    melee: 0
    morale: 2
    copies: 2
  315:
    name: { en: Black Books, fr: Grimoires noirs }
    colour: blue
    shoot: 0
    melee: 1
    morale: 3
    copies: 2

  139:
    name: { en: Shamans, fr: Chamans }
    colour: gold
    moves: 2x5
    weapon: { en: Evil eye, fr: Mauvais œil }
    range: 12
    abilities: [toadHex]
    companions: [316, 317]
    spells: [339, 340, 341]
    cost: 36
    copies: 2
    look: { body: orc, weapon: staff, head: antlers }
    frontage: 3
    depth: 1.5
    files: 3
    ranks: 1
  316:
    name: { en: Toadstools, fr: Amanites }
    colour: green
    shoot: 1
    melee: 0
    morale: 2
    copies: 2
  317:
    name: { en: War Drums, fr: Tambours de guerre }
    colour: blue
    shoot: 1
    melee: 1
    morale: 2
    abilities: [drilled]
    copies: 2

  140:
    name: { en: Orc Reavers, fr: Pillards orques }
    colour: gold
    moves: 2x5
    companions: [318, 319]
    cost: 22
    copies: 2
    look: { body: orc, weapon: axe, shield: round, head: horned }
  318:
    name: { en: Howling, fr: Hurlements }
    colour: green
    shoot: 0
    melee: 3
    morale: 2
    abilities: [impetuous]
    copies: 2
  319:
    name: { en: Cleavers, fr: Fendoirs }
    colour: red
    shoot: 0
    melee: 4
    morale: 2
    copies: 2

  141:
    name: { en: Wolf Riders, fr: Chevaucheurs de loups }
    colour: gold
    moves: 3x8
    weapon: { en: Darts, fr: Dards }
    range: 6
    abilities: [evade]
    companions: [320, 321]
    cost: 24
    copies: 2
    look: { body: goblin, mount: wolf, weapon: javelin, head: bare }
  320:
    name: { en: Barbed Darts, fr: Dards barbelés }
    colour: green
    shoot: 2
    melee: 1
    morale: 2
    copies: 2
  321:
    name: { en: The Pack, fr: La meute }
    colour: blue
    shoot: 0
    melee: 3
    morale: 1
    abilities: [knifeWork]
    copies: 2

  142:
    name: { en: Trolls, fr: Trolls }
    colour: gold
    moves: 2x5
    companions: [322, 323]
    cost: 28
    copies: 2
    look: { body: troll, weapon: club, head: bare }
    frontage: 4
    depth: 2
    files: 3
    ranks: 1
  322:
    name: { en: Tree Trunks, fr: Troncs d’arbre }
    colour: blue
    shoot: 0
    melee: 4
    morale: 1
    abilities: [terror]
    copies: 2
  323:
    name: { en: Warty Hides, fr: Cuir verruqueux }
    colour: red
    shoot: 0
    melee: 4
    morale: 3
    abilities: [regeneration]
    copies: 2

  143:
    name: { en: Skeletons, fr: Squelettes }
    colour: gold
    moves: 2x4
    abilities: [mindless]
    companions: [324, 325]
    cost: 16
    copies: 2
    look: { body: skeleton, weapon: spear, shield: round, head: bare }
  324:
    name: { en: Rattling Ranks, fr: Rangs cliquetants }
    colour: green
    shoot: 0
    melee: 2
    morale: 0
    copies: 2
  325:
    name: { en: Rusted Spears, fr: Lances rouillées }
    colour: blue
    shoot: 0
    melee: 3
    morale: 1
    abilities: [spearHedge]
    copies: 2

  144:
    name: { en: Goblin Archers, fr: Archers gobelins }
    colour: gold
    moves: 2x5
    weapon: { en: Bow, fr: Arc }
    range: 12
    companions: [326, 327]
    cost: 18
    copies: 2
    look: { body: goblin, weapon: bow, head: hood }
  326:
    name: { en: Black Arrows, fr: Flèches noires }
    colour: green
    shoot: 2
    melee: 0
    morale: 2
    abilities: [coordinatedShot]
    copies: 2
  327:
    name: { en: Spite, fr: Hargne }
    colour: blue
    shoot: 2
    melee: 1
    morale: 0
    copies: 2

  145:
    name: { en: Wraiths, fr: Spectres }
    colour: gold
    moves: 2x7
    abilities: [bodiless]
    companions: [328, 329]
    cost: 26
    copies: 2
    look: { body: wraith }
    files: 3
    ranks: 1
  328:
    name: { en: Wailing, fr: Lamentations }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    abilities: [terror]
    copies: 2
  329:
    name: { en: Cold Hands, fr: Mains glacées }
    colour: blue
    shoot: 0
    melee: 3
    morale: 2
    copies: 2
