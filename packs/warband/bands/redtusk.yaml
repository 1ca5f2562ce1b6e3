figures:
  warchief:
    name: { en: Warchief, fr: Chef de guerre }
    quality: 3
    combat: 3
    rules: [leader]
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
    quality: 5
    combat: 1
    rules: [lowCaster]
    look: { body: goblin, weapon: staff, head: antlers }
  boarRider:
    name: { en: Boar Rider, fr: Monte-sanglier }
    quality: 5
    combat: 3
    rules: [mounted, dashing]
    base: 4
    look: { body: orc, mount: boar, weapon: spear }
  berserker:
    name: { en: Berserker, fr: Berserk }
    quality: 5
    combat: 3
    rules: [berserk, savage]
    look: { body: orc, weapon: axe }
  brawler:
    name: { en: Brawler, fr: Cogneur }
    quality: 5
    combat: 3
    look: { body: orc, weapon: club }
  goblinBoss:
    name: { en: Goblin Boss, fr: Caïd gobelin }
    quality: 5
    combat: 1
    rules: [subLeader]
    look: { body: goblin, weapon: banner, head: helmet }
  cutpurse:
    name: { en: Cutpurse, fr: Coupe-bourse }
    quality: 5
    combat: 2
    rules: [opportunistic, greedy]
    look: { body: goblin, weapon: dagger, head: hood }
  slinger:
    name: { en: Slinger, fr: Frondeur }
    quality: 5
    combat: 1
    rules: [shortShooter, desertWalk]
    look: { body: goblin, weapon: sling }

bands:
  redtusk:
    name: { en: The Redtusk Raiders, fr: Les Pillards Croc-Rouge }
    summary:
      en: Sixteen of them, and none reliable. Near the Warchief they move as one mob and swamp an enemy; without him they melt away.
      fr: Ils sont seize, et aucun n’est fiable. Près de leur chef, ils avancent en masse et submergent l’ennemi ; sans lui, ils se débandent.
    figures:
      - { figure: warchief }
      - { figure: troll }
      - { figure: shaman, list: ember }
      - { figure: boarRider }
      - { figure: berserker }
      - { figure: brawler, count: 6 }
      - { figure: goblinBoss }
      - { figure: cutpurse, count: 2 }
      - { figure: slinger, count: 2 }
