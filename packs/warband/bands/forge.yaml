figures:
  artificer:
    name: { en: Artificer, fr: Artificier }
    quality: 3
    combat: 1
    rules: [artificer, mountaineer]
    look: { body: dwarf, weapon: hammer, head: hood }
  thane:
    name: { en: Thane, fr: Thane }
    quality: 4
    combat: 4
    rules: [combatMaster, heavyArmour, shortMove]
    look: { body: dwarf, weapon: axe, shield: round, head: horned }
  runesmith:
    name: { en: Runesmith, fr: Graveur de runes }
    quality: 4
    combat: 2
    rules: [mediumCaster, warded, shortMove]
    look: { body: dwarf, weapon: staff }
  ironGolem:
    name: { en: Iron Golem, fr: Golem de fer }
    quality: 4
    combat: 5
    rules: [artificial, big, slow, heavyArmour]
    base: 4
    look: { body: golem }
  automaton:
    name: { en: Automaton, fr: Automate }
    quality: 4
    combat: 3
    rules: [artificial]
    look: { body: automaton }
  hammerer:
    name: { en: Hammerer, fr: Marteleur }
    quality: 4
    combat: 4
    rules: [heavyArmour, shortMove, mountaineer, warded]
    look: { body: dwarf, weapon: hammer, head: helmet }
  marksman:
    name: { en: Marksman, fr: Tireur d’élite }
    quality: 3
    combat: 3
    rules: [longShooter, unerringAim, shortMove]
    look: { body: dwarf, weapon: crossbow, head: helmet }

bands:
  forge:
    name: { en: The Deepforge Company, fr: La Compagnie de la Forge }
    summary:
      en: Short legs, thick armour and machines that never run. They win by outlasting.
      fr: Jambes courtes, armures épaisses et machines qui ne fuient jamais. Ils gagnent à l’usure.
    figures:
      - { figure: artificer }
      - { figure: thane }
      - { figure: runesmith, list: dawn }
      - { figure: ironGolem }
      - { figure: automaton, count: 2 }
      - { figure: hammerer }
      - { figure: marksman }
