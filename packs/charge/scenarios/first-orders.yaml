scenarios:
  first-orders:
    name: { en: First Orders, fr: Premiers ordres }
    summary:
      en: Five dwarf units bar the road to a goblin raid, with a hint as each rule comes up.
      fr: Cinq unités naines barrent la route à un raid gobelin, avec un conseil à chaque nouvelle règle.
    minutes: 10
    lesson: true
    settings: { turns: 10, breakPercent: 50 }
    table:
      width: 72
      depth: 46
      terrain:
        - { kind: road, area: [[30, 0], [34, 0], [35, 16], [38, 30], [38, 46], [34, 46], [34, 31], [31, 17]] }
        - { kind: wood, area: [[0, 14], [5, 13], [8, 18], [7, 27], [0, 30]] }
        - { kind: rocks, area: [[65, 38], [69, 35], [72, 37], [72, 45], [66, 44]] }
        - { kind: building, area: [[4, 38], [11, 38], [11, 43], [4, 43]] }
    sides:
      - id: dwarves
        name: { en: Dwarves, fr: Nains }
        colour: '#27509b'
        reds: 2
        facing: north
        divisions:
          - { en: Main body, fr: Corps de bataille }
          - { en: Right wing, fr: Aile droite }
        units:
          - { troop: dwarf-warriors, at: [19, 33] }
          - { troop: dwarf-guard, at: [27.5, 33], general: true }
          - { troop: dwarf-warriors, at: [36, 33] }
          - { troop: dwarf-archers, division: 2, at: [48, 33] }
          - { troop: dwarf-scouts, division: 2, at: [56.5, 34] }
      - id: goblins
        name: { en: Goblins, fr: Gobelins }
        colour: '#b3321f'
        reds: 3
        facing: south
        divisions:
          - { en: The mob, fr: La horde }
          - { en: Left wing, fr: Aile gauche }
        units:
          - { troop: goblin-warriors, at: [15, 10] }
          - { troop: great-orcs, at: [23.5, 10], general: true }
          - { troop: trolls, at: [32, 10] }
          - { troop: goblin-warriors, at: [40.5, 10] }
          - { troop: goblin-archers, division: 2, at: [52, 12] }
          - { troop: wolf-riders, division: 2, at: [60.5, 10] }
    tips:
      - on: focus
        rule: C4
        text:
          en: Take three goblin units off the table before you lose three. Your army is two divisions, and the one with the focus obeys more readily. Give it to the main body.
          fr: Éliminez trois unités gobelines avant d’en perdre trois. Votre armée compte deux divisions, et celle qui a le focus obéit mieux. Donnez-le au corps de bataille.
      - on: stake
        rule: C6
        text:
          en: Your command is a bag of dice, shown above the table. Blues are orders, and reds are trouble. Dice staked on going first leave the bag, so one is enough while the enemy is far off.
          fr: Votre commandement est une pioche de dés, affichée au-dessus de la table. Les bleus sont des ordres, les rouges des ennuis. Les dés misés quittent la pioche, alors un seul suffit tant que l’ennemi est loin.
      - on: draw
        rule: C7
        text:
          en: Each unit shows the dice that it would draw, and its chance of a red. A red ends your go, so start where it matters most. A neighbour of the unit that just acted draws one die fewer.
          fr: Chaque unité affiche les dés qu’elle piocherait et son risque de tirer un rouge. Un rouge vous fait passer la main, alors commencez par le plus urgent. La voisine de l’unité qui vient d’agir pioche un dé de moins.
      - on: act
        rule: C14
        text:
          en: Tap an enemy to plan an advance or an attack, then tap it again to go. To go elsewhere, drag the unit. Keep your line together.
          fr: Touchez un ennemi pour préparer une avance ou une attaque, puis de nouveau pour la lancer. Pour aller ailleurs, faites glisser l’unité. Gardez votre ligne unie.
      - on: handsOver
        rule: C8
        text:
          en: A red die passes play to the other side. The turn ends when a red comes out and the other bag has none left, whoever is still waiting for orders.
          fr: Un dé rouge fait passer la main. Le tour s’achève quand un rouge sort et que l’autre pioche n’en a plus, même si des unités attendent encore leurs ordres.
      - on: attacks
        rule: C15
        text:
          en: A unit attacks with the dice that it drew, and lands its blow if few enough of them fail. So fewer dice are better. Close order and a flank each allow one more failure.
          fr: Une unité attaque avec les dés qu’elle a piochés, et son coup porte si peu d’entre eux échouent. Moins il y en a, mieux c’est. L’ordre serré et un flanc tolèrent chacun un échec de plus.
      - on: tires
        rule: C17
        text:
          en: The red mark on a label is fatigue. Four destroy a block in close order, three a crowd, and two a screen of skirmishers. Tired units also fight worse, and rout sooner.
          fr: La marque rouge d’une étiquette est la fatigue. Il en faut quatre pour anéantir un bloc en ordre serré, trois pour une foule, deux pour des tirailleurs. Une unité fatiguée combat moins bien et déroute plus tôt.
      - on: poolTest
        rule: C20
        text:
          en: Each loss puts a red in the bag, and moves blues to the morale pool, which is then rolled. The more an army loses, the harder it is to lead and the likelier to run.
          fr: Chaque perte ajoute un rouge à la pioche et en retire des bleus, qui deviennent des dés de moral, aussitôt lancés. Plus une armée perd, moins elle obéit et plus elle risque de fuir.
