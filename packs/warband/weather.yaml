# W20: a die picks the weather, and its effects are on every figure. A face with no entry is calm.
weather:
  fog:
    name: { en: Fog, fr: Brouillard }
    roll: 1
    look: fog
    effects:
      - { at: lengths, add: -2 }
  rain:
    name: { en: Rain, fr: Pluie }
    roll: 2
    look: rain
    effects:
      - { at: shooting, add: -1 }
  snow:
    name: { en: Snow, fr: Neige }
    roll: 3
    look: snow
    effects:
      - { at: move, add: -1 }
  heat:
    name: { en: Heat, fr: Canicule }
    roll: 4
    look: sun
    effects:
      - { at: activation, when: [living], add: -1 }
  thunder:
    name: { en: Thunder, fr: Orage }
    roll: 5
    look: gloom
    effects:
      - { at: morale, add: -1 }
