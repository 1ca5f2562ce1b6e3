# Spells that come with a special rule, and belong to no list (W10, W11, W12).
spells:
  bolt:
    name: { en: Bolt, fr: Trait magique }
    type: attack
    effects:
      - { do: strike }
  transfix:
    name: { en: Transfix, fr: Paralysie }
    type: debuff
    targets: 1
    effects:
      - { do: transfix }
  soulLash:
    name: { en: Soul Lash, fr: Fouet d’âme }
    type: attack
    oneStick: true
    effects:
      - { do: strike, by: 1, rules: drain }
  curse:
    name: { en: Curse, fr: Malédiction }
    type: debuff
    targets: 1
    lasts: battle
    once: true
    effects:
      - { do: give, rules: slow, at: 1 }
      - { do: combat, by: -1, at: 2 }
      - { do: quality, by: -1, at: 3 }
  jam:
    name: { en: Jam, fr: Grippage }
    type: debuff
    only: artificial
    targets: 1
    effects:
      - { do: transfix }
  net:
    name: { en: Net, fr: Filet }
    type: debuff
    targets: 1
    effects:
      - { do: transfix }
  taunt:
    name: { en: Taunt, fr: Raillerie }
    type: debuff
    only: living
    targets: 1
    effects:
      - { do: transfix }
