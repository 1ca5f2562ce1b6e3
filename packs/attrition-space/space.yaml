scenarios:
  space:
    name: { en: The Gate of Tethys, fr: La Porte de Téthys }
    summary:
      en: In space. A fleet meets a living brood at a jump gate. Hold fire to shoot together, and send small craft through the asteroids at the engines.
      fr: Dans l’espace. Une flotte affronte une couvée vivante devant une porte de saut. Réservez le feu pour tirer ensemble, et lancez les petits appareils par les astéroïdes, sur les moteurs.
    minutes: 40
    tips:
      - on: act
        rule: A33
        text:
          en: A big ship turns a little and then goes ahead, and fires only in its shaded arcs. Small craft turn on a pin.
          fr: Un grand vaisseau vire un peu puis va droit devant, et ne tire que dans ses arcs colorés. Les petits appareils virent sur place.
      - on: absorbs
        rule: A16
        text:
          en: Hits too few to cost a card are lost. Hold one ship’s fire and join it to another’s, to break through.
          fr: Les touches trop peu nombreuses pour coûter une carte sont perdues. Réservez le feu d’un vaisseau et joignez-le à celui d’un autre, pour percer.
    table:
      width: 46
      depth: 32
      paint:
        colour: '#0b1026'
        stains: ['#1d2a5e', '#2c1846', '#0e3048']
        scatter:
          - spacing: 40
            picture:
              - { path: 'M-0.8 0a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0ZM13.5 9a0.5 0.5 0 1 0 1 0a0.5 0.5 0 1 0 -1 0ZM-9.5 15a0.5 0.5 0 1 0 1 0a0.5 0.5 0 1 0 -1 0Z', fill: '#dfe8ff', opacity: 0.75 }
          - spacing: 170
            picture:
              - { path: 'M0 -5l1 4l4 1l-4 1l-1 4l-1 -4l-4 -1l4 -1Z', fill: '#fff3d0', opacity: 0.9 }
      terrain:
        - kind: wood
          name: { en: Nebula, fr: Nébuleuse }
          area: [[19.8, 6.5], [20.2, 7.8], [19.8, 9.4], [17.3, 9.4], [15.5, 9.7], [13.5, 9.8], [12.4, 8.6], [10.7, 7.9], [9.5, 6.5], [11.3, 5.3], [12.3, 4.3], [13.5, 3.2], [15.5, 3.4], [17.5, 3.2], [19.7, 3.7], [19.6, 5.4]]
          paint: &nebula
            colour: '#7b3fa8'
            opacity: 0.3
            stains: ['#e060b0', '#4f7fe0', '#b06ae8']
            edges:
              - { colour: '#9a55c8', width: 26, opacity: 0.1 }
              - { colour: '#9a55c8', width: 12, opacity: 0.14 }
              - { colour: '#e0b0f5', width: 0.8, opacity: 0.4 }
        - kind: wood
          name: { en: Nebula, fr: Nébuleuse }
          area: [[26.2, 25.5], [25.8, 24.2], [26.2, 22.6], [28.7, 22.6], [30.5, 22.3], [32.5, 22.2], [33.6, 23.4], [35.3, 24.1], [36.5, 25.5], [34.7, 26.7], [33.7, 27.7], [32.5, 28.8], [30.5, 28.6], [28.5, 28.8], [26.3, 28.3], [26.4, 26.6]]
          paint: *nebula
        - kind: rocks
          obstacle: asteroids
          rough: false
          area: [[21.9, 24.5], [21.1, 26.6], [20.1, 27.6], [19, 29.4], [17.6, 28.6], [16.9, 26.6], [16.1, 24.5], [16.9, 22.5], [17.9, 21.3], [19, 19.5], [20.4, 20.4], [21.1, 22.4]]
          paint: &rocks
            colour: '#6b5d55'
            opacity: 0.22
            edges: [{ colour: '#b3a08c', width: 1, opacity: 0.45 }]
            scatter:
              - spacing: 15
                turned: true
                picture:
                  - { path: 'M-2 -1l2 -1.5l2.5 1.5l-1 2.5l-3 0Z', fill: '#9a8c7c' }
              - spacing: 36
                turned: true
                picture:
                  - { path: 'M-10 -3l5 -7l9 0l7 6l-2 9l-8 5l-9 -4Z', fill: '#7d7064', line: '#1c1814', width: 0.8 }
                  - { path: 'M-10 -3l5 -7l9 0l2 6l-8 5Z', fill: '#a89a88' }
                  - { path: 'M0.8 4a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0Z', fill: '#574d44' }
        - kind: rocks
          obstacle: asteroids
          rough: false
          area: [[24.1, 7.5], [24.9, 5.4], [25.9, 4.4], [27, 2.6], [28.4, 3.4], [29.1, 5.4], [29.9, 7.5], [29.1, 9.5], [28.1, 10.7], [27, 12.5], [25.6, 11.6], [24.9, 9.6]]
          paint: *rocks
        - kind: building
          name: { en: Tethys, fr: Téthys }
          area: [[40, 3.8], [39.9, 4.7], [39.4, 5.6], [38.8, 6.2], [37.9, 6.7], [37, 6.8], [36.1, 6.7], [35.2, 6.2], [34.6, 5.6], [34.1, 4.7], [34, 3.8], [34.1, 2.9], [34.6, 2], [35.2, 1.4], [36.1, 0.9], [37, 0.8], [37.9, 0.9], [38.8, 1.4], [39.4, 2], [39.9, 2.9]]
          paint:
            colour: '#d9a066'
            picture:
              - { path: 'M-76 0a76 76 0 1 0 152 0a76 76 0 1 0 -152 0Z', fill: '#d9a066' }
              - { path: 'M-64 -41q64 16 128 0M-75 -8q75 18 150 0M-68 33q68 16 136 0', line: '#a85f3c', width: 9, opacity: 0.7 }
              - { path: 'M-70 -24q70 16 140 0M-73 14q73 16 146 0M-52 53q52 10 104 0', line: '#f3d6a8', width: 5, opacity: 0.7 }
              - { path: 'M-35 24a13 7 0 1 0 26 0a13 7 0 1 0 -26 0Z', fill: '#b8402a' }
              - { path: 'M54 -54A76 76 0 0 1 -54 54Q55 55 54 -54Z', fill: '#0a0d20', opacity: 0.6 }
              - { path: 'M-77 0a77 77 0 1 0 154 0a77 77 0 1 0 -154 0Z', line: '#ffd9a0', width: 3, opacity: 0.45 }
    objectives:
      - name: { en: The jump gate, fr: La porte de saut }
        at: [23, 16]
        picture:
          - { path: 'M-20 0a20 20 0 1 0 40 0a20 20 0 1 0 -40 0Z', fill: '#4fc3ff', opacity: 0.25 }
          - { path: 'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z', fill: '#bdf0ff', opacity: 0.4 }
          - { path: 'M-22 0a22 22 0 1 0 44 0a22 22 0 1 0 -44 0Z', line: '#8a94a6', width: 5 }
          - { path: 'M-4 -28h8v10h-8ZM-4 18h8v10h-8ZM-28 -4h10v8h-10ZM18 -4h10v8h-10Z', fill: livery, line: '#141a26' }
    sides:
      - id: fleet
        name: { en: Terrans, fr: Terriens }
        colour: '#2f7fd6'
        zone: [[2.5, 8], [7, 8], [7, 29], [2.5, 29]]
        units:
          - { id: kepler, name: { en: Kepler, fr: Kepler }, card: 180, quality: line, at: [5, 16], facing: east }
          - { id: hypatia, name: { en: Hypatia, fr: Hypatie }, card: 181, quality: line, at: [5.5, 11.5], facing: east }
          - { id: galileo, name: { en: Galileo, fr: Galilée }, card: 181, quality: line, at: [5.5, 20.5], facing: east }
          - { id: halley, name: { en: Halley, fr: Halley }, card: 182, quality: line, at: [4, 8], facing: east }
          - { id: red-wing, name: { en: Red Wing, fr: Aile rouge }, card: 183, quality: line, at: [5, 24.5], facing: east }
          - { id: gold-wing, name: { en: Gold Wing, fr: Aile dorée }, card: 183, quality: raw, at: [3, 27.5], facing: east }
      - id: brood
        name: { en: Devourers, fr: Dévoreurs }
        colour: '#c93f8e'
        zone: [[39, 8], [43.5, 8], [43.5, 29], [39, 29]]
        units:
          - { id: matriarch, name: { en: Matriarch, fr: Matriarche }, card: 184, quality: line, at: [41, 16], facing: west }
          - { id: shade, name: { en: Shade, fr: Ombre }, card: 185, quality: line, at: [40.5, 20.5], facing: west }
          - { id: thorn, name: { en: Thorn, fr: Épine }, card: 185, quality: line, at: [40.5, 12], facing: west }
          - { id: whisper, name: { en: Whisper, fr: Murmure }, card: 185, quality: raw, at: [42, 24.5], facing: west }
          - { id: hunger, name: { en: Hunger, fr: Famine }, card: 186, quality: line, at: [42, 8.5], facing: west }
          - { id: blight, name: { en: Blight, fr: Fléau }, card: 186, quality: raw, at: [42, 28], facing: west }
