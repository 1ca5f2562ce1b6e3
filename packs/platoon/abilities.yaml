abilities:
  fireDiscipline:
    name: { en: Fire Discipline, fr: Discipline de feu }
    effects: [{ at: hit, when: [ambushing], add: 1 }]
  marksmen:
    name: { en: Marksmen, fr: Tireurs d’élite }
    effects: [{ at: hit, when: [standing], add: 1 }]
  fieldcraft:
    name: { en: Fieldcraft, fr: Art du terrain }
    effects: [{ at: toBeHit, when: [inCover], add: -1 }]
  dogged:
    name: { en: Dogged, fr: Opiniâtres }
    effects: [{ at: morale, when: [pinned], add: 1 }]
  unflappable:
    name: { en: Unflappable, fr: Flegme }
    effects: [{ at: rally, add: 2 }]
  dash:
    name: { en: Dash, fr: Élan }
    effects: [{ at: assault, when: [attacking, againstMen], add: 1 }]
  tankHunters:
    name: { en: Tank Hunters, fr: Casseurs de chars }
    effects: [{ at: assault, when: [againstVehicle], add: 3 }]
  cumbersome:
    name: { en: Cumbersome, fr: Encombrant }
    effects: [{ at: move, add: -3 }]
  fast:
    name: { en: Fast, fr: Rapide }
    effects: [{ at: move, add: 2 }]
  slopedArmour:
    name: { en: Sloped Armour, fr: Blindage incliné }
    effects: [{ at: damageValue, when: [fromFront], add: 1 }]
