abilities:
  charger:
    name: { en: Charger, fr: Fonceur }
    effects: [{ at: attack, add: 2, when: [charging] }]
  crushing:
    name: { en: Crushing charge, fr: Charge écrasante }
    effects: [{ at: damage, add: 1, when: [charging] }]
  frenzied:
    name: { en: Frenzied, fr: Frénésie }
    effects: [{ at: blows, add: 1, when: [inMelee, wounded] }]
  shielded:
    name: { en: Shielded, fr: Bouclier }
    effects: [{ at: defence, add: 1, when: [shotAt] }]
  braced:
    name: { en: Braced, fr: De pied ferme }
    effects: [{ at: defence, add: 1, when: [charged] }]
  steadyAim:
    name: { en: Steady aim, fr: Tir posé }
    effects: [{ at: attack, add: 1, when: [shooting, standing] }]
  lightlyArmed:
    name: { en: Lightly armed, fr: Armes légères }
    effects: [{ at: attack, add: -1, when: [inMelee] }]
  clarion:
    name: { en: Clarion, fr: Clairon }
    effects: [{ at: command, add: 2 }]
  elusive:
    name: { en: Elusive, fr: Insaisissable }
    effects: [{ at: elusive }]
  backstab:
    name: { en: Backstab, fr: Coup en traître }
    effects: [{ at: damage, add: 1, when: [inMelee, outnumbering] }]
  rending:
    name: { en: Rending, fr: Lacération }
    effects: [{ at: damage, add: 1, when: [inMelee] }]
  swarm:
    name: { en: Swarm, fr: Nuée }
    effects: [{ at: attack, add: 2, when: [outnumbering] }]
  carrionFed:
    name: { en: Carrion-fed, fr: Charognard }
    effects: [{ at: attack, add: 1, when: [againstWounded] }]
  unfeeling:
    name: { en: Unfeeling, fr: Insensible }
    effects: [{ at: defence, add: 2, when: [shotAt] }]
  pathfinder:
    name: { en: Pathfinder, fr: Pisteur }
    effects: [{ at: sureFooted }]
  keenEyed:
    name: { en: Keen-eyed, fr: Œil perçant }
    effects: [{ at: keenEyed }]
  loner:
    name: { en: Loner, fr: Solitaire }
    effects: [{ at: independent }]
  learned:
    name: { en: Learned, fr: Érudition }
    effects: [{ at: casting, add: 1 }]

  # These are given by powers.
  warded:
    name: { en: Warded, fr: Égide }
    effects: [{ at: defence, add: 2 }]
  veiled:
    name: { en: Veiled, fr: Voile }
    effects: [{ at: defence, add: 1 }, { at: defence, add: 1, when: [shotAt] }]
  withered:
    name: { en: Withered, fr: Flétrissure }
    effects: [{ at: defence, add: -2 }, { at: attack, add: -1 }]
  enraged:
    name: { en: Enraged, fr: Rage }
    effects: [{ at: attack, add: 2, when: [inMelee] }]
  guided:
    name: { en: Guided, fr: Traits guidés }
    effects: [{ at: attack, add: 2, when: [shooting] }]
  snared:
    name: { en: Snared, fr: Entraves }
    effects: [{ at: move, add: -4 }, { at: attack, add: -1 }]
