# What spells call up (W20): one figure of each kind for each power, and what becomes of the slain.
figures:
  risenDead:
    name: { en: Risen Dead, fr: Relevé }
    quality: 5
    combat: 3
    rules: [undead, slow]
    look: { body: zombie, weapon: claws }
  barrowBones:
    name: { en: Barrow Bones, fr: Os du tertre }
    quality: 4
    combat: 2
    rules: [undead]
    summoned: true
    look: { body: skeleton, weapon: spear }
  barrowGuard:
    name: { en: Barrow Guard, fr: Garde du tertre }
    quality: 4
    combat: 4
    rules: [undead, heavyArmour]
    summoned: true
    look: { body: skeleton, shield: round, head: helmet }
  barrowShade:
    name: { en: Barrow Shade, fr: Ombre du tertre }
    quality: 3
    combat: 4
    rules: [undead, pathfinder]
    summoned: true
    look: { body: wraith }
  wildSpider:
    name: { en: Wild Spider, fr: Araignée }
    quality: 4
    combat: 2
    rules: [animal, poison, forester]
    summoned: true
    look: { body: spider }
  wildBoar:
    name: { en: Wild Boar, fr: Sanglier }
    quality: 4
    combat: 4
    rules: [animal, dashing, forester]
    summoned: true
    look: { body: boar }
  wildBear:
    name: { en: Wild Bear, fr: Ours }
    quality: 3
    combat: 4
    rules: [animal, big, savage, forester]
    base: 4
    summoned: true
    look: { body: bear }
  clayServant:
    name: { en: Clay Servant, fr: Valet d’argile }
    quality: 4
    combat: 3
    rules: [artificial, slow]
    summoned: true
    look: { body: golem }
  stormSpirit:
    name: { en: Storm Spirit, fr: Esprit d’orage }
    quality: 4
    combat: 3
    rules: [artificial, tailslap, shortShooter]
    summoned: true
    look: { body: elemental }
  walkingOak:
    name: { en: Walking Oak, fr: Chêne errant }
    quality: 3
    combat: 4
    rules: [artificial, big, forester]
    base: 4
    summoned: true
    look: { body: treefolk }
