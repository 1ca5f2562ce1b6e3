# Forest archers: five bows, at home in difficult ground, and lost if the enemy arrives in strength.
factions:
  briar:
    name: { en: The Briar Wardens, fr: Les Veilleurs des Ronces }
    summary:
      en: Archers who walk through thickets as others walk a road, and never let you arrive.
      fr: Des archers qui traversent les fourrés comme on suit un chemin, et ne vous laissent jamais arriver.
    band:
      - { figure: thornSpeaker }
      - { figure: huntWarden }
      - { figure: oakheart }
      - { figure: longbow, count: 4 }
      - { figure: greyhound }

figures:
  thornSpeaker:
    { name: { en: Thorn Speaker, fr: Parle-ronces }, faction: briar, rank: mage, move: 6, attack: 2, defence: 11, life: 4, cost: 34,
      rules: [pathfinder], powers: [trueFlight, brambles, gale], look: { body: elf, weapon: staff, head: antlers } }
  huntWarden:
    { name: { en: Hunt Warden, fr: Grand veneur }, faction: briar, rank: commander, move: 6, attack: 3, defence: 9, life: 3, range: 12, cost: 24,
      rules: [pathfinder, keenEyed], look: { body: elf, weapon: bow, head: crown } }
  longbow:
    { name: { en: Longbow, fr: Archer }, faction: briar, move: 5, attack: 1, defence: 9, life: 2, range: 12, cost: 15,
      rules: [pathfinder, lightlyArmed], look: { body: elf, weapon: bow, head: hood } }
  oakheart:
    { name: { en: Oakheart, fr: Cœur-de-chêne }, faction: briar, move: 4, attack: 4, defence: 10, life: 3, cost: 20,
      rules: [pathfinder, braced], base: 1.8, look: { body: treefolk } }
  greyhound:
    { name: { en: Grey Hunter, fr: Chasseur gris }, faction: briar, move: 9, attack: 3, defence: 9, life: 2, cost: 12,
      rules: [pathfinder, loner], look: { body: wolf } }

powers:
  trueFlight:
    name: { en: True Flight, fr: Vol sûr }
    summary: { en: The shaft remembers that it was a branch., fr: La flèche se souvient qu’elle fut branche. }
    need: 7
    target: friend
    range: 10
    radius: 2
    effects: [{ do: give, rule: guided }]
  brambles:
    name: { en: Brambles, fr: Ronciers }
    summary: { en: A summer’s growth in one breath., fr: La pousse d’un été en un souffle. }
    need: 7
    range: 14
    radius: 1.5
    effects: [{ do: give, rule: snared }]
  gale:
    name: { en: Gale, fr: Bourrasque }
    summary: { en: The forest asks you to leave., fr: La forêt vous prie de sortir. }
    need: 7
    range: 10
    effects: [{ do: strike, by: 3 }, { do: push, by: 5 }]
