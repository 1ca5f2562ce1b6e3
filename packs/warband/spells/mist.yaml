# Our own (W20): for a band that means to choose where it fights.
lists:
  mist:
    name: { en: Lore of Mists, fr: Savoir des brumes }
    spells: [marshFire, borrowedWill, mistStep, leadenLimbs, greyVeil, suddenMire]

spells:
  marshFire:
    name: { en: Marsh Fire, fr: Feu follet }
    type: attack
    effects:
      - { do: strike, rules: poison }
  borrowedWill:
    name: { en: Borrowed Will, fr: Volonté d’emprunt }
    type: control
    only: living
    targets: 1
    effects:
      - { do: charm }
  mistStep:
    name: { en: Mist Step, fr: Pas de brume }
    type: control
    targets: 1
    effects:
      - { do: teleport }
  leadenLimbs:
    name: { en: Leaden Limbs, fr: Membres de plomb }
    type: debuff
    effects:
      - { do: give, rules: slow }
      - { do: knockDown, at: [2, 3] }
  greyVeil:
    name: { en: Grey Veil, fr: Voile gris }
    type: buff
    lasts: 2
    effects:
      - { do: give, rules: [shrouded, warded] }
  suddenMire:
    name: { en: Sudden Mire, fr: Fondrière soudaine }
    type: control
    lasts: 3
    effects:
      - { do: terrain, terrain: marsh }
