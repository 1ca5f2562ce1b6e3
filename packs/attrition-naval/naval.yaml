scenarios:
  naval:
    name: { en: The Corsairs’ Channel, fr: La Passe des corsaires }
    summary:
      en: At sea. A royal squadron, heavy and slow to turn, hunts corsairs who can slip over the shoals. Bring your broadside to bear on a bow or a stern.
      fr: En mer. Une escadre royale, lourde et lente à virer, traque des corsaires qui se glissent sur les hauts-fonds. Présentez votre travers à une proue ou à une poupe.
    minutes: 40
    tips:
      - on: act
        rule: A33
        text:
          en: A ship turns a little and then sails ahead, and her guns bear only in the shaded arcs. Tap an enemy to be shown how to bring them to bear.
          fr: Un navire vire un peu puis va droit devant, et ses canons ne portent que dans les arcs colorés. Touchez un ennemi pour voir comment le prendre pour cible.
      - on: attacks
        rule: A33
        text:
          en: A ship that starts and fires from off an enemy’s bow or stern rakes her, for more hits and a harder morale test.
          fr: Un navire qui part et tire de l’avant ou de l’arrière d’un ennemi le prend en enfilade, pour plus de touches et un test de moral plus dur.
    table:
      width: 46
      depth: 32
      paint:
        colour: '#2a6f94'
        stains: ['#174c74', '#3f97ab', '#205d8a']
        scatter:
          - spacing: 60
            picture:
              - { path: 'M-14 0q4 -5 8 -1t8 0t8 0', line: '#d8f0f4', width: 1, opacity: 0.4 }
          - spacing: 75
            picture:
              - { path: 'M-18 0q6 -5 12 -1t12 0t12 0', line: '#0f3a5c', width: 1.6, opacity: 0.35 }
      terrain:
        - kind: marsh
          obstacle: shoals
          rough: false
          area: [[22.4, 10.5], [21.5, 11.5], [20.4, 12.3], [18.5, 12.8], [17, 11.9], [15.6, 11.4], [14.5, 10.5], [15.5, 9.5], [16.6, 8.7], [18.5, 8.3], [20, 9.1], [21.4, 9.6]]
          paint: &shoals
            colour: '#8fd6c6'
            opacity: 0.6
            stains: ['#ecdfae']
            edges:
              - { colour: '#8fd6c6', width: 14, opacity: 0.25 }
              - { colour: '#ffffff', width: 1.2, opacity: 0.7 }
            scatter:
              - spacing: 34
                turned: true
                picture:
                  - { path: 'M-6 2q1 -8 8 -6M-2 6q7 1 8 -5', line: '#ffffff', width: 1, opacity: 0.8 }
                  - { path: 'M-3 -1l3 -2l3 2l-1 3l-4 0Z', fill: '#6b6350', line: '#261c12', width: 0.4 }
        - kind: marsh
          obstacle: shoals
          rough: false
          area: [[23.6, 21.5], [24.5, 20.5], [25.6, 19.7], [27.5, 19.2], [29, 20.1], [30.4, 20.6], [31.5, 21.5], [30.5, 22.5], [29.4, 23.3], [27.5, 23.7], [26, 22.9], [24.6, 22.4]]
          paint: *shoals
        - kind: building
          name: { en: Gull Island, fr: Île aux Mouettes }
          area: [[15.6, 8], [14.6, 9.1], [13.3, 9.7], [12, 10.7], [10.3, 10.2], [9.4, 9.1], [8.5, 8], [9.4, 6.9], [10.7, 6.3], [12, 5.3], [13.7, 5.8], [14.6, 6.9]]
          paint: &island
            colour: '#6f8f48'
            stains: ['#3f6230', '#b3ad68']
            edges:
              - { colour: '#7fd0cf', width: 36, opacity: 0.25 }
              - { colour: '#ffffff', width: 17, opacity: 0.55 }
              - { colour: '#e6d29a', width: 13 }
            scatter:
              - spacing: 27
                turned: true
                picture:
                  - { path: 'M0 0q5 -7 11 -3q-5 0 -11 3q8 2 8 9q-3 -6 -8 -9q-1 8 -8 9q4 -4 8 -9q-8 2 -11 -4q6 1 11 4q-4 -7 0 -11q1 5 0 11Z', fill: '#2f6b34', line: '#1c3d1f', width: 0.6 }
        - kind: building
          name: { en: Hermit’s Island, fr: Île de l’Ermite }
          area: [[30.4, 24], [31.4, 22.9], [32.7, 22.3], [34, 21.3], [35.7, 21.8], [36.6, 22.9], [37.5, 24], [36.6, 25.1], [35.3, 25.7], [34, 26.7], [32.3, 26.2], [31.4, 25.1]]
          paint: *island
    objectives:
      - name: { en: The channel, fr: La passe }
        at: [23, 16]
        picture:
          - { path: 'M-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0Z', line: '#ffffff', width: 1, opacity: 0.5 }
          - { path: 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z', fill: livery, line: '#261c12', width: 1 }
          - { path: 'M0 -9v18M-9 0h18', line: '#f7efd9', width: 2.4 }
          - { path: 'M0 0v-22', line: '#3d2513', width: 1.5 }
          - { path: 'M0 -22l15 4l-15 5Z', fill: livery, line: '#261c12' }
    sides:
      - id: navy
        name: { en: King’s Ships, fr: Vaisseaux du roi }
        colour: '#e3b23c'
        zone: [[2.5, 19], [14, 19], [14, 29.5], [2.5, 29.5]]
        units:
          - { id: argonaute, name: Argonaute, card: 170, quality: seasoned, at: [8, 24.5], facing: 65 }
          - { id: hermione, name: Hermione, card: 171, quality: seasoned, at: [7.5, 20], facing: 65 }
          - { id: sirene, name: Sirène, card: 171, quality: seasoned, at: [12, 28], facing: 65 }
          - { id: alcyon, name: Alcyon, card: 172, quality: seasoned, at: [3.5, 28.5], facing: 65 }
      - id: corsairs
        name: { en: Corsairs, fr: Corsaires }
        colour: '#b8352b'
        zone: [[32, 2.5], [43.5, 2.5], [43.5, 13], [32, 13]]
        units:
          - { id: saika, name: Saïka, card: 171, quality: seasoned, at: [38, 7.5], facing: 245 }
          - { id: gazelle, name: Gazelle, card: 173, quality: seasoned, at: [38.5, 12], facing: 245 }
          - { id: sirocco, name: Sirocco, card: 173, quality: pressed, at: [34, 4], facing: 245 }
          - { id: scorpion, name: Scorpion, card: 174, quality: pressed, at: [42.5, 3.5], facing: 245 }
          - { id: cimeterre, name: Cimeterre, card: 174, quality: pressed, at: [33, 10], facing: 245 }
