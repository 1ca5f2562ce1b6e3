figures:
  fenSorcerer:
    name: { en: Sorcerer, fr: Sorcier }
    quality: 4
    combat: 1
    rules: [sorcerer]
    look: { body: lizard, weapon: staff, head: horned }
  reedKnife:
    name: { en: Reed Knife, fr: Lame des roseaux }
    quality: 4
    combat: 2
    rules: [assassin, shrouded]
    look: { body: lizard, weapon: dagger, head: hood }
  willOWisp:
    name: { en: Will-o’-Wisp, fr: Feu follet }
    quality: 4
    combat: 0
    rules: [distract, swampWalk]
    look: { body: elemental }
  mistWitch:
    name: { en: Mist Witch, fr: Sorcière des brumes }
    quality: 3
    combat: 1
    rules: [mediumCaster, swampWalk]
    look: { weapon: staff, head: hat }
  scaleback:
    name: { en: Scaleback, fr: Dos-d’écailles }
    quality: 4
    combat: 4
    rules: [tailslap, amphibious]
    look: { body: lizard, weapon: club, shield: round }
  fenSpear:
    name: { en: Fen Spear, fr: Harponneur }
    quality: 4
    combat: 3
    rules: [amphibious, swampWalk]
    look: { body: lizard, weapon: spear }
  dartThrower:
    name: { en: Dart Thrower, fr: Lance-dards }
    quality: 4
    combat: 2
    rules: [mediumShooter, poison, swampWalk]
    look: { body: lizard, weapon: javelin }

bands:
  coven:
    name: { en: The Fen Coven, fr: Le Cercle des Fagnes }
    summary:
      en: Curses, poison and mist. At home in marsh and river, they weaken an enemy before they close.
      fr: Malédictions, poison et brume. Chez eux dans les marais et les rivières, ils affaiblissent l’ennemi avant de l’aborder.
    figures:
      - { figure: fenSorcerer }
      - { figure: reedKnife }
      - { figure: willOWisp }
      - { figure: mistWitch, list: mist }
      - { figure: scaleback, count: 2 }
      - { figure: fenSpear, count: 2 }
      - { figure: dartThrower }
