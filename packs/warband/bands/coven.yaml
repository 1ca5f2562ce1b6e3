figures:
  fenMother:
    name: { en: Fen Mother, fr: Mère des fagnes }
    quality: 4
    combat: 2
    rules: [leader]
    look: { body: lizard, weapon: spear, head: crown }
  fenSorcerer:
    name: { en: Sorcerer, fr: Sorcier }
    quality: 5
    combat: 1
    rules: [sorcerer]
    look: { body: lizard, weapon: staff, head: horned }
  reedKnife:
    name: { en: Reed Knife, fr: Lame des roseaux }
    quality: 5
    combat: 2
    rules: [assassin, distract]
    look: { body: lizard, weapon: dagger, head: hood }
  mistWitch:
    name: { en: Mist Witch, fr: Sorcière }
    quality: 4
    combat: 1
    rules: [mediumCaster, shrouded]
    look: { weapon: staff, head: hat }
  scaleback:
    name: { en: Scaleback, fr: Dos-d’écailles }
    quality: 4
    combat: 4
    rules: [tailslap]
    look: { body: lizard, weapon: club, shield: round }
  fenSpear:
    name: { en: Fen Spear, fr: Harponneur }
    quality: 4
    combat: 3
    rules: [amphibious]
    look: { body: lizard, weapon: spear }
  dartThrower:
    name: { en: Dart Thrower, fr: Lance-dards }
    quality: 5
    combat: 2
    rules: [shortShooter, poison, swampWalk]
    look: { body: lizard, weapon: javelin }

bands:
  coven:
    name: { en: The Fen Coven, fr: Le Cercle des Fagnes }
    summary:
      en: Curses, poison and mist. At home in marsh and river, they weaken an enemy before they close.
      fr: Malédictions, poison et brume. Chez eux dans les marais et les rivières, ils affaiblissent l’ennemi avant de l’aborder.
    figures:
      - { figure: fenMother }
      - { figure: fenSorcerer }
      - { figure: reedKnife }
      - { figure: mistWitch, list: mist }
      - { figure: scaleback, count: 3 }
      - { figure: fenSpear, count: 2 }
      - { figure: dartThrower }
