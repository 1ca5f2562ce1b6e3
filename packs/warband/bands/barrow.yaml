figures:
  necromancer:
    name: { en: Necromancer, fr: Nécromancien }
    quality: 3
    combat: 1
    rules: [necromancer]
    look: { weapon: scythe, head: hood }
  wraith:
    name: { en: Wraith, fr: Spectre }
    quality: 4
    combat: 3
    rules: [undead, terror, pathfinder]
    look: { body: wraith }
  gravePriest:
    name: { en: Grave Priest, fr: Prêtre funèbre }
    quality: 4
    combat: 1
    rules: [undead, mediumCaster]
    look: { body: skeleton, weapon: staff, head: crown }
  skeleton:
    name: { en: Skeleton, fr: Squelette }
    quality: 4
    combat: 3
    rules: [undead]
    look: { body: skeleton, weapon: sword, shield: round }
  boneArcher:
    name: { en: Bone Archer, fr: Archer d’os }
    quality: 4
    combat: 2
    rules: [undead, mediumShooter]
    look: { body: skeleton, weapon: bow }
  shambler:
    name: { en: Shambler, fr: Traînard }
    quality: 5
    combat: 4
    rules: [undead, slow]
    look: { body: zombie, weapon: claws }
  graveLeech:
    name: { en: Grave Leech, fr: Goule }
    quality: 5
    combat: 2
    rules: [undead, drain]
    look: { body: zombie, weapon: dagger, head: hood }

bands:
  barrow:
    name: { en: The Barrow Host, fr: L’Ost des Tertres }
    summary:
      en: Slow, many and hard to frighten or shoot, with more underground. All hangs on the Necromancer.
      fr: Lents, nombreux, durs à effrayer comme à percer de flèches, et d’autres attendent sous terre. Tout repose sur le Nécromancien.
    pool: 14
    figures:
      - { figure: necromancer }
      - { figure: wraith }
      - { figure: gravePriest, list: barrow }
      - { figure: skeleton, count: 3 }
      - { figure: boneArcher }
      - { figure: shambler, count: 2 }
      - { figure: graveLeech }
