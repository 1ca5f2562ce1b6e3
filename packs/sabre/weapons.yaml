weapons:
  musket: { name: { en: Muskets, fr: Mousquets }, short: 10, long: 24, pierce: 2, unwieldy: 1 }
  carbine: { name: { en: Carbines, fr: Carabines }, short: 8, long: 20, aim: -1, pierce: 1 }
  pistol: { name: { en: Pistols, fr: Pistolets }, short: 4, long: 8, aim: -1, pierce: 1, onTheCharge: true }
  bow: { name: { en: Bows, fr: Arcs }, short: 10, long: 22, onTheCharge: true, overhead: true }
