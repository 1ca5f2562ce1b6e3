scenarios:
  raid:
    name: { en: The Ransom, fr: La Rançon }
    summary:
      en: A raid. Five heroes must climb the wall or swim the moat, seize the ransom chest, and get it out to their cart before dawn.
      fr: Un raid. Cinq héros doivent escalader la muraille ou passer les douves, s’emparer du coffre de la rançon et le porter à leur charrette avant l’aube.
    minutes: 30
    raiders: heroes
    settings: { turns: 7 }
    tips:
      - on: choose
        rule: A32
        text:
          en: Aude and Hugh can climb; Maro and Anselm can swim. Whoever takes the chest must get it back over, so guard the skill cards.
          fr: 'Aude et Hugues savent grimper ; Maro et Anselme, nager. Celui qui prendra le coffre devra repasser avec : ménagez les cartes de compétence.'
      - on: act
        rule: A32
        text:
          en: Tap beyond the wall or the moat to cross it. Risk one card on a roll, or spend several and be sure.
          fr: Touchez au-delà de la muraille ou des douves pour les franchir. Risquez une carte sur un jet, ou dépensez-en plusieurs pour être sûr de passer.
      - on: takesPrize
        rule: A32
        text:
          en: The bearer has one move fewer, and drops the chest on losing a melee. It must reach the cart.
          fr: Le porteur a un déplacement de moins, et lâche le coffre s’il perd une mêlée. Il doit atteindre la charrette.
    table:
      width: 32
      depth: 24
      ground: grass
      terrain:
        - kind: road
          name: { en: The bailey, fr: La basse-cour }
          area: [[6.5, 0], [27, 0], [27, 13], [6.5, 13]]
          paint:
            colour: '#b3a788'
            stains: ['#8f8468', '#cfc5a8']
            scatter:
              - spacing: 22
                picture:
                  - { path: 'M-8 -5h16v10h-16Z', fill: '#c4b99c', line: '#857a5e', width: 0.7, opacity: 0.55 }
        - { kind: road, area: [[26, 4.2], [32, 4.6], [32, 7.2], [26, 6.8]] }
        - kind: river
          obstacle: moat
          area: [[4.2, 0], [6.5, 0], [6.5, 12], [14.5, 12], [14.5, 14.3], [4.2, 14.3]]
        - kind: wall
          obstacle: wall
          blocksSight: true
          area: [[17.5, 12], [26, 12], [26, 7], [27, 7], [27, 13], [17.5, 13]]
        - kind: wall
          obstacle: wall
          blocksSight: true
          area: [[26, 0], [27, 0], [27, 4], [26, 4]]
        - kind: building
          obstacle: gate
          area: [[26.2, 4], [26.8, 4], [26.8, 7], [26.2, 7]]
          paint:
            colour: '#6b4423'
            edges: [{ colour: '#261c12', width: 1.5 }]
            picture:
              - { path: 'M-7 -25h14M-7 -13h14M-7 13h14M-7 25h14', line: '#3d2513', width: 1 }
              - { path: 'M-7 0h14M0 -12v24', line: '#20201e', width: 2.5 }
        - kind: building
          name: { en: Tower, fr: Tour }
          area: [[14.5, 11.5], [17.5, 11.5], [17.5, 14.5], [14.5, 14.5]]
        - kind: building
          name: { en: Hall, fr: Logis }
          area: [[12, 0], [20, 0], [20, 2], [12, 2]]
        - kind: building
          name: { en: Stable, fr: Écurie }
          area: [[6.5, 0], [9, 0], [9, 3], [6.5, 3]]
        - { kind: wood, area: [[0, 17], [3, 16.6], [5.4, 18.6], [5, 22], [3, 24], [0, 24]] }
        - { kind: grove, area: [[28, 17.5], [32, 16.5], [32, 24], [27, 24], [26.6, 20.5]] }
        - { kind: marsh, area: [[0, 3], [2.4, 2.6], [3.2, 6], [2.6, 10], [0, 10.6]] }
    objectives:
      - name: { en: The ransom, fr: La rançon }
        role: prize
        at: [16, 6.8]
        picture:
          - { path: 'M-11 -6h26v17h-26Z', fill: '#141608', opacity: 0.35 }
          - { path: 'M-13 -9h26v17h-26Z', fill: '#8a3f1c', line: '#261c12', width: 1 }
          - { path: 'M-13 -9h26v6h-26Z', fill: '#b3602c' }
          - { path: 'M-8 -9v17M8 -9v17M-13 -9h26v17h-26Z', line: '#f2c744', width: 2 }
          - { path: 'M-3 -3h6v7h-6Z', fill: '#ffe9a0', line: '#261c12', width: 0.6 }
          - { path: 'M17 -15l1.2 3.8l3.8 1.2l-3.8 1.2l-1.2 3.8l-1.2 -3.8l-3.8 -1.2l3.8 -1.2Z', fill: '#fff8d0' }
      - name: { en: The cart, fr: La charrette }
        role: exit
        at: [16, 21]
        picture:
          - { path: 'M-20 -14h46v30h-46Z', fill: '#141608', opacity: 0.3 }
          - { path: 'M-14 -19h20v5h-20ZM-14 14h20v5h-20Z', fill: '#3d2513', line: '#261c12' }
          - { path: 'M20 -7h24M20 7h24', line: '#5a3a21', width: 2.4 }
          - { path: 'M-24 -14h46v28h-46Z', fill: '#8a5a2c', line: '#261c12', width: 1 }
          - { path: 'M-21 -11q10 -3 20 0t20 0q3 11 0 22q-10 3 -20 0t-20 0q-3 -11 0 -22Z', fill: '#e2c260', line: '#9a7a28' }
          - { path: 'M-16 -6l9 2M-4 4l10 -2M6 -6l9 3M-15 6l7 -3M10 6l6 -1', line: '#9a7a28' }
          - { path: 'M-24 -14h10v28h-10Z', fill: livery, line: '#261c12' }
    sides:
      - id: heroes
        name: { en: Heroes, fr: Héros }
        colour: '#27509b'
        zone: [[1, 18], [31, 18], [31, 23], [1, 23]]
        units:
          - { id: maro, name: Maro, card: 163, quality: hero, skills: [493], at: [8, 18.5], facing: north }
          - { id: anselm, name: { en: Anselm, fr: Anselme }, card: 164, quality: hero, skills: [491], at: [11.5, 19], facing: north }
          - { id: ysolde, name: { en: Ysolde, fr: Yseult }, card: 162, quality: hero, at: [10, 21.5], facing: north }
          - { id: hugh, name: { en: Hugh, fr: Hugues }, card: 160, quality: hero, skills: [492], at: [20.5, 19], facing: north }
          - { id: aude, name: Aude, card: 161, quality: hero, skills: [490], at: [24, 18.5], facing: north }
      - id: garrison
        name: { en: Guards, fr: Gardes }
        colour: '#b8352b'
        units:
          - { id: renaud, name: { en: Lord Renaud, fr: Sire Renaud }, card: 165, quality: hero, at: [16, 5.1], facing: south }
          - { id: odo, name: { en: Odo, fr: Eudes }, card: 166, quality: soldier, at: [11, 8], facing: south }
          - { id: gib, name: { en: Gib, fr: Gilet }, card: 166, quality: soldier, at: [21, 8], facing: south }
          - { id: wat, name: { en: Wat, fr: Gautier }, card: 166, quality: hireling, at: [29.5, 5.7], facing: south }
          - { id: piers, name: { en: Piers, fr: Perrin }, card: 167, quality: hireling, at: [11, 4.5], facing: south }
          - { id: fang, name: { en: Fang, fr: Croc }, card: 168, quality: hireling, at: [23, 3], facing: south }
