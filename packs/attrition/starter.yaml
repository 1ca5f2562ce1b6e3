# en: A pack is laid over the one that it extends, so write only what you add or change.
# fr: Un paquet se superpose à celui qu’il étend : n’écrivez que vos ajouts et vos changements.
# en: “sandtable reference attrition” lists every setting, point and condition.
# fr: « sandtable reference attrition » donne tous les réglages, points d’effet et conditions.
format: 1
extends: attrition
# en: Any name is either plain (My pack) or in both languages, as here.
# fr: Un nom est soit simple (Mon paquet), soit dans les deux langues, comme ici.
name: { en: My pack, fr: Mon paquet }
version: '0.1'

# en: To keep cards in a spreadsheet, save it beside this file and take the # off the next line.
# fr: Pour tenir vos cartes dans un tableur, enregistrez-le à côté de ce fichier et retirez le # ci-dessous.
# include: [cards.csv]

settings:
  # en: Settings are the numbers and rulings of the rulebook.
  # fr: Les réglages sont les nombres et les arbitrages du livre de règles.
  turns: 6

abilities:
  # en: An effect adds a number at a point of the rules, when its conditions hold.
  # fr: Un effet ajoute un nombre à un point des règles, quand ses conditions sont remplies.
  # en: The text on the card is written from the effects.
  # fr: Le texte de la carte est rédigé d’après les effets.
  holdTheLine:
    name: { en: Hold the Line, fr: Tenir la ligne }
    effects:
      - { at: meleeDice, when: [defending, nearObjective], add: 2 }

cards:
  # en: A unit is a gold card, its two companions, and the four cards of a quality.
  # fr: Une unité se compose d’une carte dorée, de ses deux cartes associées et des quatre cartes d’une qualité.
  500:
    name: { en: Abbey Guards, fr: Gardes de l’abbaye }
    colour: gold
    # en: Two moves of four inches.
    # fr: Deux déplacements de quatre pouces.
    moves: 2x4
    companions: [501, 502]
    cost: 15
    look: { weapon: mace, shield: round, head: hood }
  # en: Companions are of two different colours, with 0 to 4 icons of each kind.
  # fr: Les cartes associées sont de deux couleurs différentes, avec de 0 à 4 icônes de chaque sorte.
  501:
    name: { en: Plainsong, fr: Plain-chant }
    colour: green
    melee: 1
    morale: 4
  502:
    name: { en: Iron Maces, fr: Masses de fer }
    colour: blue
    melee: 3
    morale: 2
    abilities: [holdTheLine]

scenarios:
  # en: A pack with one scenario of its own is played by its folder’s name.
  # fr: Un paquet qui n’a qu’un scénario à lui se joue par le nom de son dossier.
  abbey:
    name: { en: The Abbey Well, fr: Le Puits de l’abbaye }
    minutes: 15
    # en: Places are [across, down] from the top left corner, in inches.
    # fr: Les positions sont [vers la droite, vers le bas] depuis le coin supérieur gauche, en pouces.
    table:
      width: 30
      depth: 24
      terrain:
        - { kind: wood, area: [[2, 9], [6, 8], [8, 11], [6, 15], [2, 14]] }
        - { kind: wall, wall: [[20, 12], [27, 12]] }
    objectives:
      - { name: { en: The well, fr: Le puits }, at: [15, 12], look: well }
    sides:
      - id: abbey
        name: { en: The Abbey, fr: L’Abbaye }
        colour: '#27509b'
        units:
          - { id: guards, card: 500, quality: warriors, at: [15, 21], facing: north }
          - { id: abbey-archers, card: 103, quality: militia, at: [21, 21], facing: north }
      - id: raiders
        name: { en: Raiders, fr: Pillards }
        colour: '#b3321f'
        units:
          - { id: spearmen, card: 102, quality: warriors, at: [15, 3], facing: south }
          - { id: raider-archers, card: 103, quality: militia, at: [9, 3], facing: south }
