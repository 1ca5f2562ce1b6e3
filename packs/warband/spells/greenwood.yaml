# The six spells of W19, under names of our own.
lists:
  greenwood:
    name: { en: Lore of the Greenwood, fr: Savoir des futaies }
    spells: [buckingGround, briarSnare, deerPaths, beastCall, turnTheSky, wakeTheStones]

spells:
  buckingGround:
    name: { en: Bucking Ground, fr: Sol rétif }
    type: attack
    effects:
      - { do: strike, rules: tailslap }
  briarSnare:
    name: { en: Briar Snare, fr: Collet de ronces }
    type: debuff
    targets: 1
    effects:
      - { do: transfix }
  deerPaths:
    name: { en: Deer Paths, fr: Sentes du cerf }
    type: buff
    effects:
      - { do: offer, rules: [forester, swampWalk, mountaineer, desertWalk], at: 1 }
      - { do: give, rules: pathfinder, at: [2, 3] }
      - { do: give, rules: amphibious, at: 3 }
  beastCall:
    name: { en: Beast Call, fr: Cri de la harde }
    type: control
    effects:
      - { do: summon, kind: animal }
  turnTheSky:
    name: { en: Turn the Sky, fr: Ciel retourné }
    type: control
    effects:
      - { do: weather }
  wakeTheStones:
    name: { en: Wake the Stones, fr: Réveil des pierres }
    type: control
    effects:
      - { do: summon, kind: artificial }
