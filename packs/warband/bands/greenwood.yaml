figures:
  huntress:
    name: { en: Huntress, fr: Chasseresse }
    quality: 3
    combat: 2
    rules: [longShooter, legendaryShot]
    look: { body: elf, weapon: bow, head: crown }
  druid:
    name: { en: Druid, fr: Druide }
    quality: 3
    combat: 1
    rules: [mediumCaster, forester]
    look: { body: elf, weapon: staff, head: antlers }
  ranger:
    name: { en: Ranger, fr: Rôdeur }
    quality: 3
    combat: 2
    rules: [longShooter, goodShot]
    look: { body: elf, weapon: bow, head: hood }
  gladeGuard:
    name: { en: Glade Guard, fr: Garde sylvain }
    quality: 3
    combat: 3
    rules: [forester]
    look: { body: elf, weapon: spear, shield: round }
  oldWillow:
    name: { en: Old Willow, fr: Vieux Saule }
    quality: 5
    combat: 4
    rules: [big, slow, entangle, forester]
    base: 4
    look: { body: treefolk }
  wolf:
    name: { en: Wolf, fr: Loup }
    quality: 4
    combat: 3
    rules: [animal, longMove]
    look: { body: wolf }

bands:
  greenwood:
    name: { en: The Greenwood Hunt, fr: La Chasse du Bois-Vert }
    summary:
      en: Few, quick and reliable. They shoot from the trees, and let the wild things do the fighting.
      fr: Peu nombreux, vifs et sûrs. Ils tirent depuis les arbres, et laissent les bêtes se battre.
    pool: 21
    figures:
      - { figure: huntress }
      - { figure: druid, list: greenwood }
      - { figure: ranger, count: 2 }
      - { figure: gladeGuard }
      - { figure: oldWillow }
      - { figure: wolf }
