# en: A pack is laid over the one that it extends, so write only what you add or change.
# fr: Un paquet se superpose à celui qu’il étend : n’écrivez que vos ajouts et vos changements.
# en: “sandtable reference charge” lists every setting, point and condition.
# fr: « sandtable reference charge » donne tous les réglages, points d’effet et conditions.
format: 1
extends: charge
# en: Any name is either plain (My pack) or in both languages, as here.
# fr: Un nom est soit simple (Mon paquet), soit dans les deux langues, comme ici.
name: { en: My pack, fr: Mon paquet }
version: '0.1'

# en: To keep troops in a spreadsheet, save it beside this file and take the # off the next line.
# fr: Pour tenir vos troupes dans un tableur, enregistrez-le à côté de ce fichier et retirez le # ci-dessous.
# include: [troops.csv]

settings:
  # en: Activation is bag, divisions, suits or hand. Morale is pool or colours.
  # fr: L’activation vaut bag, divisions, suits ou hand. Le moral vaut pool ou colours.
  activation: bag
  morale: colours

abilities:
  # en: An effect adds a number at a point of the rules, when its conditions hold.
  # fr: Un effet ajoute un nombre à un point des règles, quand ses conditions sont remplies.
  shieldWall:
    name: { en: Shield Wall, fr: Mur de boucliers }
    effects:
      - { at: enemyAllowance, when: [charge, front, close], add: -1 }

troops:
  # en: The value is 2, 3 or 4, and lower is better. The formation is close, loose or dispersed.
  # fr: La valeur va de 2, la meilleure, à 4. La formation vaut close, loose ou dispersed.
  elf-wardens:
    name: { en: Wardens, fr: Gardiens }
    value: 3
    formation: close
    alsoPrefers: loose
    attributes: [shieldWall]
    morale: 5
    cost: 15
    look: { body: elf, weapon: spear, shield: kite }

scenarios:
  # en: A pack with one scenario of its own is played by its folder’s name.
  # fr: Un paquet qui n’a qu’un scénario à lui se joue par le nom de son dossier.
  glade:
    name: { en: The Glade, fr: La Clairière }
    minutes: 15
    # en: Places are [across, down] from the top left corner, in steps. A unit is 8 steps wide.
    # fr: Les positions sont [vers la droite, vers le bas] depuis le coin supérieur gauche, en pas. Un front fait 8 pas.
    table:
      width: 64
      depth: 48
      terrain:
        - { kind: wood, area: [[0, 16], [8, 15], [11, 24], [8, 33], [0, 32]] }
    sides:
      - id: elves
        name: { en: Elves, fr: Elfes }
        colour: '#2e7540'
        # en: The worse an army is led, the more red dice its bag holds.
        # fr: Plus une armée est mal commandée, plus sa pioche contient de dés rouges.
        reds: 2
        facing: north
        units:
          - { troop: elf-wardens, at: [24, 40] }
          - { troop: elf-wardens, at: [32.5, 40], general: true }
          - { troop: elf-wardens, at: [41, 40] }
      - id: raiders
        name: { en: Raiders, fr: Pillards }
        colour: '#b3321f'
        reds: 3
        facing: south
        units:
          - { troop: great-orcs, at: [20, 8] }
          - { troop: great-orcs, at: [28.5, 8], general: true }
          - { troop: trolls, at: [37, 8] }
          - { troop: wolf-riders, division: 2, at: [50, 8] }
