figures:
  warchief:
    name: { en: Warchief, fr: Chef de guerre }
    quality: 4
    combat: 4
    rules: [leader, savage]
    look: { body: orc, weapon: axe, shield: round, head: horned }
  troll:
    name: { en: Troll, fr: Troll }
    quality: 5
    combat: 4
    rules: [big, tough]
    base: 4
    look: { body: troll, weapon: club }
  shaman:
    name: { en: Shaman, fr: Chaman }
    quality: 4
    combat: 1
    rules: [lowCaster, mountaineer]
    look: { body: goblin, weapon: staff, head: antlers }
  boarRider:
    name: { en: Boar Rider, fr: Monte-sanglier }
    quality: 4
    combat: 3
    rules: [mounted, dashing]
    base: 4
    look: { body: orc, mount: boar, weapon: spear }
  berserker:
    name: { en: Berserker, fr: Berserk }
    quality: 4
    combat: 3
    rules: [berserk, savage]
    look: { body: orc, weapon: axe }
  raider:
    name: { en: Raider, fr: Pillard }
    quality: 4
    combat: 3
    rules: [heavyArmour]
    look: { body: orc, weapon: sword, shield: round, head: helmet }
  cutpurse:
    name: { en: Cutpurse, fr: Coupe-bourse }
    quality: 4
    combat: 2
    rules: [opportunistic, greedy]
    look: { body: goblin, weapon: dagger, head: hood }
  slinger:
    name: { en: Slinger, fr: Frondeur }
    quality: 4
    combat: 2
    rules: [shortShooter, desertWalk]
    look: { body: goblin, weapon: sling }

bands:
  redtusk:
    name: { en: The Redtusk Raiders, fr: Les Pillards Croc-Rouge }
    summary:
      en: They hit harder than anyone, when they can be got to move. Goblins pile in behind the orcs.
      fr: Personne ne frappe plus fort, quand ils daignent avancer. Les gobelins accourent derrière les orques.
    figures:
      - { figure: warchief }
      - { figure: troll }
      - { figure: shaman, list: ember }
      - { figure: boarRider }
      - { figure: berserker, count: 2 }
      - { figure: raider }
      - { figure: cutpurse, count: 2 }
      - { figure: slinger }
