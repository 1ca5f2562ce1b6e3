abilities:
  commanderInChief:
    name: { en: Commander-in-Chief, fr: Commandant en chef }
    effects: [{ at: commander, add: 1 }]
  chainOfCommand:
    name: { en: Chain of Command, fr: Chaîne de commandement }
    effects: [{ at: chain, add: 1 }]
  ambushExpert:
    name: { en: Ambush Expert, fr: Science de l’embuscade }
    effects: [{ at: ambush, add: 1 }]
  stupid:
    name: { en: Stupid, fr: Stupide }
    effects: [{ at: neverAlert, add: 1 }, { at: mental, add: -1 }]
  slow:
    name: { en: Slow, fr: Lent }
    effects: [{ at: neverAlert, add: 1 }]
  shieldWall:
    name: { en: Shield Wall, fr: Mur de boucliers }
    effects: [{ at: defenceDice, when: [shooting], add: 1 }]
  furious:
    name: { en: Furious, fr: Furieux }
    effects: [{ at: attackDice, when: [charging], add: 1 }]
  shock:
    name: { en: Shock, fr: Impact }
    effects: [{ at: attack, when: [charging], add: 1 }]
  skulker:
    name: { en: Skulker, fr: Furtif }
    effects: [{ at: defenceDice, when: [inCover], add: 1 }]
  quickEye:
    name: { en: Quick Eye, fr: Coup d’œil }
    effects: [{ at: attackDice, when: [reacting], add: 1 }]
  marksman:
    name: { en: Marksman, fr: Tireur d’élite }
    effects: [{ at: marksman, add: 1 }]
  rabble:
    name: { en: Rabble, fr: Cohue }
    effects: [{ at: control, add: -3 }]
