# en: A pack is laid over the one that it extends, so write only what you add or change.
# fr: Un paquet se superpose à celui qu’il étend : n’écrivez que vos ajouts et vos changements.
# en: “sandtable reference warband” lists every setting, point and condition.
# fr: « sandtable reference warband » donne tous les réglages, points d’effet et conditions.
format: 1
extends: warband
# en: Any name is either plain (My pack) or in both languages, as here.
# fr: Un nom est soit simple (Mon paquet), soit dans les deux langues, comme ici.
name: { en: My pack, fr: Mon paquet }
version: '0.1'

# en: To keep figures in a spreadsheet, save it beside this file and take the # off the next line.
# fr: Pour tenir vos figurines dans un tableur, enregistrez-le à côté de ce fichier et retirez le # ci-dessous.
# include: [figures.csv]

settings:
  # en: Settings are the numbers and rulings of the rulebook.
  # fr: Les réglages sont les nombres et les arbitrages du livre de règles.
  objectiveScore: 50

spells:
  # en: A spell is a type and some effects. Its text is written from them.
  # fr: Un sort se compose d’un type et d’effets. Son texte est rédigé d’après eux.
  stoutHeart:
    name: { en: Stout Heart, fr: Cœur vaillant }
    type: buff
    effects:
      - { do: combat, by: 1 }

abilities:
  # en: A special rule adds a number at a point of the rules, or makes a caster and gives it spells.
  # fr: Une règle spéciale ajoute un nombre à un point des règles, ou fait un lanceur et lui donne des sorts.
  poacher:
    name: { en: Poacher, fr: Braconnier }
    cost: 6
    effects:
      - { at: bow, add: 1 }
      - { at: shooting, add: 1 }
  wiseWoman:
    name: { en: Wise Woman, fr: Guérisseuse }
    cost: 10
    level: 1
    spells: [stoutHeart]

figures:
  # en: A figure’s cost follows from its Quality, Combat and special rules.
  # fr: Le coût d’une figurine découle de sa Qualité, de son Combat et de ses règles spéciales.
  villageElder:
    name: { en: Village Elder, fr: Doyenne du village }
    quality: 3
    combat: 1
    rules: [wiseWoman]
    look: { body: halfling, weapon: staff, head: hat }
  villageHunter:
    name: { en: Hunter, fr: Chasseur }
    quality: 4
    combat: 2
    rules: [poacher]
    look: { body: halfling, weapon: sling, head: hood }

bands:
  village:
    name: { en: The Villagers, fr: Les Villageois }
    figures:
      - { figure: villageElder }
      - { figure: villageHunter, count: 6 }
  patrol:
    name: { en: The Patrol, fr: La Patrouille }
    figures:
      - { figure: spearman, count: 4 }
      - { figure: crossbowman, count: 2 }

scenarios:
  # en: A pack with one scenario of its own is played by its folder’s name.
  # fr: Un paquet qui n’a qu’un scénario à lui se joue par le nom de son dossier.
  tithe:
    name: { en: The Tithe, fr: La Dîme }
    minutes: 20
    # en: Places are [across, down] from the top left corner, in centimetres.
    # fr: Les positions sont [vers la droite, vers le bas] depuis le coin supérieur gauche, en centimètres.
    table:
      width: 60
      depth: 60
      terrain:
        - { kind: wood, area: [[5, 24], [14, 21], [19, 28], [15, 37], [6, 36]] }
        - { kind: hedge, wall: [[38, 30], [54, 30]] }
    objectives:
      - { name: { en: The granary, fr: Le grenier }, at: [30, 30], look: camp }
    # en: Each band forms up in the middle of its zone.
    # fr: Chaque bande se range au milieu de sa zone.
    sides:
      - id: village
        name: { en: Villagers, fr: Villageois }
        colour: '#27509b'
        band: village
        zone: [[10, 48], [50, 48], [50, 59], [10, 59]]
        facing: north
      - id: patrol
        name: { en: Patrol, fr: Patrouille }
        colour: '#b3321f'
        band: patrol
        zone: [[10, 1], [50, 1], [50, 12], [10, 12]]
        facing: south
