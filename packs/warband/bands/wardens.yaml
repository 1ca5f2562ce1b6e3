figures:
  wardenCaptain:
    name: { en: Captain, fr: Capitaine }
    quality: 3
    combat: 3
    rules: [leader]
    look: { weapon: sword, shield: kite, head: crown }
  chaplain:
    name: { en: Chaplain, fr: Aumônier }
    quality: 4
    combat: 2
    rules: [cleric]
    look: { weapon: mace, head: hood }
  hedgeWizard:
    name: { en: Hedge Wizard, fr: Enchanteur }
    quality: 4
    combat: 1
    rules: [mediumCaster]
    look: { weapon: staff, head: hat }
  knight:
    name: { en: Knight, fr: Chevalier }
    quality: 4
    combat: 4
    rules: [mounted, heavyArmour, dashing]
    base: 4
    look: { mount: barded, weapon: lance, shield: kite, head: helmet }
  spearman:
    name: { en: Spearman, fr: Lancier }
    quality: 4
    combat: 3
    look: { weapon: spear, shield: round, head: helmet }
  crossbowman:
    name: { en: Crossbowman, fr: Arbalétrier }
    quality: 4
    combat: 2
    rules: [mediumShooter]
    look: { weapon: crossbow, head: helmet }

bands:
  wardens:
    name: { en: The March Wardens, fr: Les Gardes de la Marche }
    summary:
      en: Steady spears and crossbows, at their best in a body around their captain.
      fr: Des lances et des arbalètes solides, jamais meilleures que groupées autour de leur capitaine.
    figures:
      - { figure: wardenCaptain }
      - { figure: chaplain }
      - { figure: hedgeWizard, list: ember }
      - { figure: knight }
      - { figure: spearman, count: 4 }
      - { figure: crossbowman, count: 2 }
