# An ability is a list of effects: at one of the rules' points, when some conditions hold, add a number.
# The text on the cards and in the log is written from these.
abilities:
  # Shooting
  coordinatedShot:
    name: { en: Coordinated Shot, fr: Tir coordonné }
    effects:
      - { at: shootHits, when: [joint], add: 2 }
  steadyAim:
    name: { en: Steady Aim, fr: Tir posé }
    effects:
      - { at: shootNeed, when: [notMoved], add: -1 }
  pointBlank:
    name: { en: Point Blank, fr: À bout portant }
    effects:
      - { at: shootDice, when: [closeRange], add: 2 }
  partingShot:
    name: { en: Parting Shot, fr: Flèche du Parthe }
    effects:
      - { at: shootDice, when: [moved, onFlank], add: 2 }
  flightArrows:
    name: { en: Flight Arrows, fr: Flèches légères }
    effects:
      - { at: range, add: 4 }
  heavyBolts:
    name: { en: Heavy Bolts, fr: Carreaux perçants }
    effects:
      - { at: shootHits, when: [againstMounted], add: 1 }
      - { at: enemyShields, when: [shooting], add: -1 }
  liquidFire:
    name: { en: Liquid Fire, fr: Feu grégeois }
    effects:
      - { at: enemyMorale, when: [shooting], add: -4 }
  pavises:
    name: { en: Pavises, fr: Pavois }
    effects:
      - { at: hitsTaken, when: [shooting, fromFront], add: -2 }

  # Melee
  shieldWall:
    name: { en: Shield Wall, fr: Mur de boucliers }
    effects:
      - { at: hitsTaken, when: [fromFront, notMoved], add: -2 }
  couchedLance:
    name: { en: Couched Lance, fr: Lance couchée }
    effects:
      - { at: meleeDice, when: [charging, inOpen], add: 3 }
  spearHedge:
    name: { en: Spear Hedge, fr: Haie de lances }
    effects:
      - { at: meleeDice, when: [fromFront, againstMounted], add: 3 }
  greatAxes:
    name: { en: Great Axes, fr: Grandes haches }
    effects:
      - { at: meleeHits, when: [attacking], add: 1 }
  zeal:
    name: { en: Zeal, fr: Ferveur }
    effects:
      - { at: meleeNeed, when: [charging], add: -1 }
  ambush:
    name: { en: Ambush, fr: Embuscade }
    effects:
      - { at: meleeDice, when: [inCover], add: 3 }
  knifeWork:
    name: { en: Knife Work, fr: Coup de dague }
    effects:
      - { at: meleeHits, when: [onFlank], add: 3 }
  combinedAssault:
    name: { en: Combined Assault, fr: Assaut concerté }
    effects:
      - { at: meleeHits, when: [joint], add: 2 }
  highGround:
    name: { en: High Ground, fr: Maîtres des crêtes }
    effects:
      - { at: meleeDice, when: [uphill], add: 3 }
  noQuarter:
    name: { en: No Quarter, fr: Pas de quartier }
    effects:
      - { at: meleeDice, when: [againstWorn], add: 2 }
  lastStand:
    name: { en: Last Stand, fr: Dernier carré }
    effects:
      - { at: meleeDice, when: [worn], add: 2 }
  allRound:
    name: { en: All-Round Guard, fr: En cercle }
    effects:
      - { at: flankPenalty, add: -1 }
      - { at: morale, when: [fromFlank], add: 2 }
  tireless:
    name: { en: Tireless, fr: Infatigable }
    effects:
      - { at: winnerDiscards, add: -1 }
  armour:
    name: { en: Armour, fr: Armure }
    effects:
      - { at: hitsTaken, add: -1 }
  closeRanks:
    name: { en: Close Ranks, fr: Rangs serrés }
    effects:
      - { at: shields, add: 1 }
  impetuous:
    name: { en: Impetuous, fr: Impétueux }
    effects:
      - { at: meleeDice, when: [attacking], add: 2 }
      - { at: morale, when: [defending], add: -2 }
  terror:
    name: { en: Terror, fr: Terreur }
    effects:
      - { at: enemyMorale, when: [charging], add: -2 }
  camelScent:
    name: { en: Scent of Camel, fr: Odeur de chameau }
    effects:
      - { at: meleeHits, when: [againstMounted], add: 2 }

  # Morale, command and movement
  unshakeable:
    name: { en: Unshakeable, fr: Inébranlable }
    effects:
      - { at: morale, add: 2 }
      - { at: routCards, add: -1 }
  holdTheGround:
    name: { en: Hold the Ground, fr: Tenir la place }
    effects:
      - { at: morale, when: [nearObjective], add: 3 }
  drilled:
    name: { en: Drilled, fr: Discipliné }
    effects:
      - { at: momentumCards, add: -1 }
  evade:
    name: { en: Evade, fr: Esquive }
    effects:
      - { at: leaveCards, add: -1 }
  sureFooted:
    name: { en: Sure-Footed, fr: Pied sûr }
    effects:
      - { at: roughCost, add: -1 }
  remounts:
    name: { en: Remounts, fr: Chevaux de rechange }
    effects:
      - { at: moveCap, add: 2 }
  quickStep:
    name: { en: Quick Step, fr: Pas redoublé }
    effects:
      - { at: moves, add: 1 }
  longStride:
    name: { en: Long Stride, fr: Grandes foulées }
    effects:
      - { at: moveLength, add: 1 }
      - { at: moveCap, add: 1 }
