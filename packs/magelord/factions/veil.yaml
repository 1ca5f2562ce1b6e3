# Evasive: quick and frail, free to leave any fight, with summons that hit hard and die to one blow.
factions:
  veil:
    name: { en: The Veiled Caravan, fr: La Caravane voilée }
    summary:
      en: Never where the blow lands. It slips out of fights, and sends fiery, short-lived spirits into them.
      fr: Jamais là où tombe le coup. Elle se dérobe aux combats, et y envoie des esprits ardents et éphémères.
    band:
      - { figure: mirageWeaver }
      - { figure: caravanMaster }
      - { figure: knifeDancer, count: 3 }
      - { figure: duneRunner, count: 3 }

figures:
  mirageWeaver:
    { name: { en: Mirage Weaver, fr: Tisse-mirages }, faction: veil, rank: mage, move: 6, attack: 2, defence: 11, life: 4, cost: 40,
      rules: [elusive], powers: [uncork, sidestep, heatHaze], look: { body: lizard, weapon: staff, head: turban } }
  caravanMaster:
    { name: { en: Caravan Master, fr: Maître caravanier }, faction: veil, rank: commander, move: 8, attack: 4, defence: 11, life: 3, cost: 23,
      rules: [elusive], base: 1.6, look: { body: lizard, mount: camel, weapon: sword, head: turban } }
  knifeDancer:
    { name: { en: Knife Dancer, fr: Danse-lames }, faction: veil, move: 7, attack: 3, defence: 10, life: 2, cost: 15,
      rules: [elusive, backstab], look: { body: lizard, weapon: dagger, head: hood } }
  duneRunner:
    { name: { en: Dune Runner, fr: Coureur des dunes }, faction: veil, move: 7, attack: 3, defence: 9, life: 2, range: 6, cost: 14,
      rules: [elusive], look: { body: lizard, weapon: javelin, shield: round } }
  fireSpirit:
    { name: { en: Fire Spirit, fr: Esprit de feu }, faction: veil, move: 7, attack: 4, defence: 8, life: 1, cost: 12,
      rules: [rending], look: { body: elemental } }

powers:
  uncork:
    name: { en: Uncork, fr: Fiole ouverte }
    summary: { en: It has had three hundred years to lose its temper., fr: Il a eu trois cents ans pour perdre patience. }
    need: 8
    range: 9
    effects: [{ do: summon, figure: fireSpirit }]
  sidestep:
    name: { en: Sidestep, fr: Pas de côté }
    summary: { en: The sword goes through a shimmer in the air., fr: L’épée ne traverse qu’un frisson de l’air. }
    need: 5
    target: friend
    range: 12
    effects: [{ do: shift, by: 7 }]
  heatHaze:
    name: { en: Heat Haze, fr: Brume de chaleur }
    summary: { en: 'Six of them, or two, or none.', fr: 'Ils sont six, ou deux, ou personne.' }
    need: 6
    target: friend
    range: 10
    radius: 4
    effects: [{ do: give, rule: veiled }]
