format: 1
system: yardstick
name: Yardstick
scenarios:
  mirror:
    name: { en: Six a side, fr: Six contre six }
    minutes: 15
    length: 48
    sides:
      - { id: west, name: { en: West, fr: Ouest }, colour: '#1f4e8c', units: 6, strength: 6, at: 0 }
      - { id: east, name: { en: East, fr: Est }, colour: '#a32c2c', units: 6, strength: 6, at: 48 }
