scenarios:
  mass-battle:
    name: { en: The Plain of Ramla, fr: La Plaine de Ramla }
    summary:
      en: A mass battle, thirteen units a side. Keep your line dressed, feed it cards from behind, and win a wing so as to wheel onto a flank.
      fr: Une bataille rangée, à treize unités par camp. Gardez l’alignement, nourrissez la ligne de cartes, et gagnez une aile pour vous rabattre sur un flanc.
    minutes: 75
    tips:
      - on: deploy
        rule: A30
        text:
          en: Foot fight far better with both flanks guarded, by a friend, by bad ground or by the table’s edge. Horse go on the wings.
          fr: Les piétons se battent bien mieux les deux flancs gardés, par un ami, un mauvais terrain ou le bord de la table. La cavalerie va aux ailes.
      - on: act
        rule: A30
        text:
          en: A unit goes straight ahead, and pays for every wheel. Tap where it should end; the notes say whether its flanks are guarded there.
          fr: Une unité va droit devant, et paie chaque conversion. Touchez l’endroit visé ; les notes disent si ses flancs y sont gardés.
      - on: act
        fromTurn: 3
        rule: A30
        text:
          en: A unit behind the line can pass a card to a worn neighbour. Activate it, and tap the neighbour.
          fr: Une unité en seconde ligne peut passer une carte à une voisine usée. Activez-la, puis touchez la voisine.
    table:
      width: 60
      depth: 38
      ground: steppe
      terrain:
        - { kind: road, area: [[28.6, 0], [30.6, 0], [31.6, 12], [30.6, 25], [31.6, 38], [29.6, 38], [28.6, 25], [29.6, 12]] }
        - kind: grove
          name: { en: Olive grove, fr: Oliveraie }
          area: [[0, 14.5], [2.6, 14], [4.4, 16.5], [4.6, 21], [2.6, 24], [0, 23.5]]
        - { kind: marsh, area: [[60, 23.5], [57.4, 24], [55.6, 21.5], [55.4, 17], [57.4, 14], [60, 14.5]] }
        - { kind: hill, area: [[10, 0], [22, 0], [21, 3], [17, 4.6], [12, 3.8]] }
        - { kind: hill, area: [[50, 38], [38, 38], [39, 35], [43, 33.4], [48, 34.2]] }
        - { kind: crops, area: [[3, 34], [12, 34.4], [11.8, 38], [2.8, 38]] }
        - { kind: scrub, area: [[57, 3], [53, 4], [48, 3.2], [48.2, 0], [57.2, 0]] }
    sides:
      - id: franks
        name: { en: Franks, fr: Francs }
        colour: '#27509b'
        zone: [[2.5, 28], [57.5, 28], [57.5, 37], [2.5, 37]]
        units:
          - { id: left-turcopoles, card: 153, quality: warriors, at: [4.5, 30], facing: north, name: { en: Turcopoles, fr: Turcoples } }
          - { id: galilee, card: 152, quality: veterans, at: [10, 29], facing: north, name: { en: Galileans, fr: Galiléens } }
          - { id: acre, card: 150, quality: warriors, at: [15.9, 28], facing: north, name: { en: Men of Acre, fr: Gens d’Acre } }
          - { id: genoese, card: 151, quality: warriors, at: [20.6, 28], facing: north, name: { en: Genoese, fr: Génois } }
          - { id: jaffa, card: 150, quality: warriors, at: [25.3, 28], facing: north, name: { en: Men of Jaffa, fr: Gens de Jaffa } }
          - { id: jerusalem, card: 150, quality: veterans, at: [30, 28], facing: north, name: { en: King’s Men, fr: Gens du roi } }
          - { id: hebron, card: 150, quality: warriors, at: [34.7, 28], facing: north, name: { en: Hebronites, fr: Gens d’Hébron } }
          - { id: pisans, card: 151, quality: warriors, at: [39.4, 28], facing: north, name: { en: Pisans, fr: Pisans } }
          - { id: caesarea, card: 150, quality: warriors, at: [44.1, 28], facing: north, name: { en: Caesareans, fr: Césaréens } }
          - { id: household, card: 152, quality: elite, at: [50, 29], facing: north, name: { en: Royal Knights, fr: Chevaliers du roi } }
          - { id: right-turcopoles, card: 153, quality: warriors, at: [55.5, 30], facing: north, name: { en: Maronites, fr: Maronites } }
          - { id: pilgrims, card: 154, quality: militia, at: [23, 31], facing: north, name: { en: Pilgrims, fr: Pèlerins } }
          - { id: penitents, card: 154, quality: militia, at: [37, 31], facing: north, name: { en: Penitents, fr: Pénitents } }
      - id: fatimids
        name: { en: Fatimids, fr: Fatimides }
        colour: '#b8352b'
        zone: [[2.5, 1], [57.5, 1], [57.5, 10], [2.5, 10]]
        units:
          - { id: bedouin, card: 158, quality: warriors, at: [55.5, 8], facing: south, name: { en: Bedouin, fr: Bédouins } }
          - { id: armenians, card: 157, quality: veterans, at: [50, 9], facing: south, name: { en: Armenians, fr: Arméniens } }
          - { id: kutama, card: 155, quality: warriors, at: [44.1, 10], facing: south, name: { en: Kutama, fr: Kutamas } }
          - { id: nubians, card: 156, quality: warriors, at: [39.4, 10], facing: south, name: { en: Nubians, fr: Nubiens } }
          - { id: cairenes, card: 155, quality: warriors, at: [34.7, 10], facing: south, name: { en: Cairenes, fr: Cairotes } }
          - { id: viziers-men, card: 155, quality: veterans, at: [30, 10], facing: south, name: { en: Vizier’s Men, fr: Gens du vizir } }
          - { id: masmuda, card: 155, quality: warriors, at: [25.3, 10], facing: south, name: { en: Masmuda, fr: Masmoudas } }
          - { id: aswan, card: 156, quality: warriors, at: [20.6, 10], facing: south, name: { en: Aswan Bows, fr: Archers d’Assouan } }
          - { id: ascalon, card: 155, quality: warriors, at: [15.9, 10], facing: south, name: { en: Ascalonites, fr: Ascalonites } }
          - { id: palace-guard, card: 157, quality: elite, at: [10, 9], facing: south, name: { en: Palace Guards, fr: Gardes du palais } }
          - { id: turkmen, card: 158, quality: warriors, at: [4.5, 8], facing: south, name: { en: Turkmen, fr: Turkmènes } }
          - { id: azoparts, card: 159, quality: militia, at: [37, 7], facing: south, name: { en: Flailmen, fr: Porte-fléaux } }
          - { id: volunteers, card: 159, quality: militia, at: [23, 7], facing: south, name: { en: Volunteers, fr: Volontaires } }
