# The special rules (W10). An effect with no `add` adds 1, which is all that a point such as `tough` needs.
abilities:
  # Shooting
  shortShooter:
    name: { en: Shooter (Short), fr: Tireur (Courte) }
    cost: 2
    effects:
      - { at: bow, add: 1 }
  mediumShooter:
    name: { en: Shooter (Medium), fr: Tireur (Moyenne) }
    cost: 4
    effects:
      - { at: bow, add: 2 }
  longShooter:
    name: { en: Shooter (Long), fr: Tireur (Longue) }
    cost: 7
    effects:
      - { at: bow, add: 3 }
  goodShot:
    name: { en: Good Shot, fr: Bon tireur }
    cost: 3
    effects:
      - { at: shooting, add: 1 }
  unerringAim:
    name: { en: Unerring Aim, fr: Visée infaillible }
    cost: 3
    effects:
      - { at: steadyAim }
  legendaryShot:
    name: { en: Legendary Shot, fr: Tireur légendaire }
    cost: 15
    personality: true
    effects:
      - { at: flurry, when: [atRange] }

  # Melee
  combatMaster:
    name: { en: Combat Master, fr: Maître d’armes }
    cost: 10
    personality: true
    effects:
      - { at: flurry, when: [inMelee] }
  savage:
    name: { en: Savage, fr: Sauvage }
    cost: 3
    effects:
      - { at: savage, when: [inMelee] }
  assassin:
    name: { en: Assassin, fr: Assassin }
    cost: 15
    personality: true
    effects:
      - { at: slays, when: [againstLiving] }
  drain:
    name: { en: Drain, fr: Drain }
    cost: 8
    effects:
      - { at: drains }
  tailslap:
    name: { en: Tailslap, fr: Coup de queue }
    cost: 3
    effects:
      - { at: trips }
  poison:
    name: { en: Poison, fr: Poison }
    cost: 3
    effects:
      - { at: poisons, when: [againstLiving] }
  dashing:
    name: { en: Dashing, fr: Fougueux }
    cost: 3
    effects:
      - { at: melee, when: [charging], add: 1 }
  berserk:
    name: { en: Berserk, fr: Berserk }
    cost: 4
    effects:
      - { at: melee, when: [attacking], add: 1 }
      - { at: morale, add: 1 }
      - { at: defence, add: -1 }
  opportunistic:
    name: { en: Opportunistic, fr: Opportuniste }
    cost: 4
    effects:
      - { at: melee, when: [againstOutnumbered], add: 1 }
  terror:
    name: { en: Terror, fr: Terreur }
    cost: 15
    personality: true
    effects:
      - { at: terror }
      - { at: fearless, when: [horror] }
  greedy:
    name: { en: Greedy, fr: Cupide }
    cost: -2
    effects:
      - { at: greedy }

  # Staying alive
  tough:
    name: { en: Tough, fr: Coriace }
    cost: 15
    personality: true
    effects:
      - { at: tough }
  heavyArmour:
    name: { en: Heavy Armour, fr: Armure lourde }
    cost: 3
    effects:
      - { at: armour, add: 1 }
  shrouded:
    name: { en: Shrouded, fr: Voilé }
    cost: 4
    effects:
      - { at: defence, add: 2 }
  warded:
    name: { en: Warded, fr: Protégé }
    cost: 3
    effects:
      - { at: resistance, add: 2 }

  # What a figure is
  undead:
    name: { en: Undead, fr: Mort-vivant }
    cost: 3
    effects:
      - { at: undead }
      - { at: morale, add: 2 }
      - { at: fearless, when: [horror] }
  artificial:
    name: { en: Artificial, fr: Artificiel }
    cost: 3
    effects:
      - { at: artificial }
      - { at: fearless }
  animal:
    name: { en: Animal, fr: Animal }
    cost: -3
    effects:
      - { at: animal }
  mounted:
    name: { en: Mounted, fr: Monté }
    cost: 6
    effects:
      - { at: mounted }
      - { at: move, add: 1 }
      - { at: melee, when: [againstFoot], add: 1 }
  big:
    name: { en: Big, fr: Grand }
    cost: 3
    effects:
      - { at: big }
      - { at: melee, when: [againstSmall], add: 1 }

  # Moving
  longMove:
    name: { en: Long Move, fr: Déplacement long }
    cost: 10
    effects:
      - { at: move, add: 1 }
  shortMove:
    name: { en: Short Move, fr: Déplacement court }
    cost: -3
    effects:
      - { at: move, add: -1 }
  slow:
    name: { en: Slow, fr: Lent }
    cost: -5
    effects:
      - { at: slow }
  forester:
    name: { en: Forester, fr: Forestier }
    cost: 3
    effects:
      - { at: sureFooted, when: [inWood] }
  swampWalk:
    name: { en: Swamp Walk, fr: Marche des marais }
    cost: 3
    effects:
      - { at: sureFooted, when: [inMarsh] }
  desertWalk:
    name: { en: Desert Walk, fr: Marche du désert }
    cost: 3
    effects:
      - { at: sureFooted, when: [onSand] }
  mountaineer:
    name: { en: Mountaineer, fr: Montagnard }
    cost: 2
    effects:
      - { at: sureFooted, when: [onRocks] }
  amphibious:
    name: { en: Amphibious, fr: Amphibie }
    cost: 3
    effects:
      - { at: sureFooted, when: [inWater] }
  pathfinder:
    name: { en: Pathfinder, fr: Éclaireur }
    cost: 6
    effects:
      - { at: sureFooted }

  # Leaders, healers and tricksters
  leader:
    name: { en: Leader, fr: Chef }
    cost: 15
    personality: true
    effects:
      - { at: inspires, add: 1 }
      - { at: commands }
  subLeader:
    name: { en: Sub-leader, fr: Sous-chef }
    cost: 5
    effects:
      - { at: commands, when: [inLargeBand] }
  cleric:
    name: { en: Cleric, fr: Prêtre }
    cost: 15
    personality: true
    effects:
      - { at: slays, when: [againstUndead] }
      - { at: heals }
  entangle:
    name: { en: Entangle, fr: Entrave }
    cost: 15
    personality: true
    spells: [net]
  distract:
    name: { en: Distract, fr: Distraction }
    cost: 12
    personality: true
    spells: [taunt]

  # Casters with two spells of their own (W11, W12)
  magicUser:
    name: { en: Magic-User, fr: Magicien }
    cost: 15
    level: 3
    spells: [bolt, transfix]
  necromancer:
    name: { en: Necromancer, fr: Nécromancien }
    cost: 15
    level: 3
    spells: [callTheBuried]
    effects:
      - { at: inspires, when: [forUndead], add: 1 }
      - { at: commands, when: [forUndead] }
  sorcerer:
    name: { en: Sorcerer, fr: Sorcier }
    cost: 15
    level: 3
    spells: [soulLash, curse]
    effects:
      - { at: bargains, add: 2 }
  artificer:
    name: { en: Artificer, fr: Artificier }
    cost: 15
    level: 3
    spells: [jam]
    effects:
      - { at: inspires, when: [forArtificial], add: 1 }
      - { at: commands, when: [forArtificial] }
      - { at: heals, when: [forArtificial] }

  # Casters who study a list (W13). Under classic magic they are Magic-Users, whose power stops at their level
  lowCaster:
    name: { en: Low Caster, fr: Lanceur mineur }
    cost: 4
    level: 1
    studies: true
    spells: [bolt, transfix]
  mediumCaster:
    name: { en: Medium Caster, fr: Lanceur confirmé }
    cost: 7
    level: 2
    studies: true
    spells: [bolt, transfix]
  highCaster:
    name: { en: High Caster, fr: Lanceur majeur }
    cost: 15
    level: 3
    studies: true
    spells: [bolt, transfix]
