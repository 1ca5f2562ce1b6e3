# Necromantic swarm: many slow, feeble figures that are dangerous in a crowd, and more where they came from.
factions:
  ossuary:
    name: { en: The Ossuary Choir, fr: Le Chœur de l’Ossuaire }
    summary:
      en: A slow tide of the dead. Each is feeble alone, and there are always more.
      fr: Une lente marée de morts. Chacun est faible, mais il en vient toujours d’autres.
    band:
      - { figure: boneCantor }
      - { figure: graveWarden }
      - { figure: shambler, count: 3 }
      - { figure: mourner }
      - { figure: rattler, count: 6 }

figures:
  boneCantor:
    { name: { en: Bone Cantor, fr: Chantre des os }, faction: ossuary, rank: mage, move: 5, attack: 2, defence: 11, life: 4, cost: 52,
      powers: [riseAgain, stolenBreath, dirge], look: { body: skeleton, weapon: scythe, head: hood } }
  graveWarden:
    { name: { en: Grave Warden, fr: Gardien des tombes }, faction: ossuary, rank: commander, move: 5, attack: 4, defence: 11, life: 3, cost: 23,
      rules: [unfeeling], look: { body: skeleton, weapon: banner, shield: round, head: crown } }
  rattler:
    { name: { en: Rattler, fr: Cliqueteur }, faction: ossuary, move: 6, attack: 3, defence: 9, life: 1, cost: 5,
      rules: [swarm, unfeeling], base: 1.1, look: { body: skeleton, weapon: sword } }
  shambler:
    { name: { en: Shambler, fr: Traînard }, faction: ossuary, move: 4, attack: 2, defence: 9, life: 3, cost: 10,
      rules: [swarm, unfeeling], look: { body: zombie, weapon: claws } }
  mourner:
    { name: { en: Mourner, fr: Pleureuse }, faction: ossuary, move: 7, attack: 4, defence: 11, life: 2, cost: 15,
      rules: [pathfinder, carrionFed], look: { body: wraith } }

powers:
  riseAgain:
    name: { en: Rise Again, fr: Debout les morts }
    summary: { en: Every field was a battlefield once., fr: Tout champ fut un jour champ de bataille. }
    need: 6
    target: friend
    range: 10
    effects: [{ do: summon, figure: rattler, by: 2 }]
  stolenBreath:
    name: { en: Stolen Breath, fr: Souffle volé }
    summary: { en: The singer needs it more than you do., fr: Le chantre en a plus besoin que vous. }
    need: 7
    range: 10
    effects: [{ do: drain, by: 1 }]
  dirge:
    name: { en: Dirge, fr: Chant funèbre }
    summary: { en: Each hears their own name in it., fr: Chacun y entend son propre nom. }
    need: 6
    range: 12
    radius: 2
    effects: [{ do: give, rule: withered }]
