# Our own (W20): for a band that means to outlast its enemy.
lists:
  dawn:
    name: { en: Lore of the Dawn, fr: Savoir de l’aube }
    spells: [sunLance, cleanSlate, brightMail, harshLight, larkFlight, shelteringBoughs]

spells:
  sunLance:
    name: { en: Sun Lance, fr: Lance de soleil }
    type: attack
    effects:
      - { do: strike, rules: cleric }
  cleanSlate:
    name: { en: Clean Slate, fr: Eau lustrale }
    type: buff
    effects:
      - { do: cure }
      - { do: dispel }
  brightMail:
    name: { en: Bright Mail, fr: Mailles de lumière }
    type: buff
    effects:
      - { do: give, rules: heavyArmour }
      - { do: give, rules: tough, at: [2, 3] }
  harshLight:
    name: { en: Harsh Light, fr: Lumière crue }
    type: debuff
    lasts: 2
    effects:
      - { do: remove, rules: [heavyArmour, tough, terror, shrouded] }
      - { do: quality, by: -1 }
  larkFlight:
    name: { en: Lark’s Flight, fr: Vol d’alouette }
    type: buff
    effects:
      - { do: move, by: 1 }
      - { do: quality, by: 1, at: [2, 3] }
  shelteringBoughs:
    name: { en: Sheltering Boughs, fr: Ramure d’asile }
    type: control
    lasts: 3
    effects:
      - { do: terrain, terrain: wood }
