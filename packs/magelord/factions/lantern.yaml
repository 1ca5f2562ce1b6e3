# All-round: sound armour, a little of everything, and powers that forgive a mistake.
factions:
  lantern:
    name: { en: The Lantern League, fr: La Ligue des Lanternes }
    summary:
      en: Good at everything and best at nothing. The faction to learn with.
      fr: Bonne en tout, la meilleure en rien. La faction pour apprendre.
    band:
      - { figure: lampwright }
      - { figure: marshal }
      - { figure: guardsman, count: 3 }
      - { figure: arbalester, count: 2 }
      - { figure: lancer }

figures:
  lampwright:
    { name: { en: Lampwright, fr: Maître des lampes }, faction: lantern, rank: mage, move: 5, attack: 3, defence: 11, life: 4, cost: 36,
      rules: [learned], powers: [searingRay, circleOfLight, mend], look: { weapon: staff, head: hat } }
  marshal:
    { name: { en: Marshal, fr: Maréchal }, faction: lantern, rank: commander, move: 5, attack: 4, defence: 11, life: 3, cost: 22,
      rules: [clarion], look: { weapon: banner, shield: kite, head: crown } }
  guardsman:
    { name: { en: Guardsman, fr: Garde }, faction: lantern, move: 5, attack: 3, defence: 11, life: 2, cost: 13,
      rules: [shielded], look: { weapon: spear, shield: kite, head: helmet } }
  arbalester:
    { name: { en: Arbalester, fr: Arbalétrier }, faction: lantern, move: 5, attack: 2, defence: 9, life: 2, range: 12, cost: 15,
      rules: [steadyAim], look: { weapon: crossbow, head: helmet } }
  lancer:
    { name: { en: Lancer, fr: Lancier }, faction: lantern, move: 8, attack: 4, defence: 11, life: 3, cost: 23,
      rules: [charger], base: 1.6, look: { mount: barded, weapon: lance, shield: kite, head: helmet } }

powers:
  searingRay:
    name: { en: Searing Ray, fr: Rayon ardent }
    summary: { en: The shutter opens for one heartbeat., fr: Le volet s’ouvre le temps d’un battement de cœur. }
    need: 8
    range: 12
    effects: [{ do: wound, by: 1 }]
  circleOfLight:
    name: { en: Circle of Light, fr: Cercle de lumière }
    summary: { en: Nobody strikes true with the sun in their eyes., fr: Nul ne frappe juste avec le soleil dans les yeux. }
    need: 7
    target: friend
    range: 10
    radius: 2
    effects: [{ do: give, rule: warded }]
  mend:
    name: { en: Mend, fr: Guérison }
    summary: { en: 'A little oil, and the flame stands up again.', fr: 'Un peu d’huile, et la flamme se redresse.' }
    need: 8
    target: friend
    range: 10
    effects: [{ do: heal, by: 2 }]
