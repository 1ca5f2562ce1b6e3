# Charging brutes: few, tough and easy to hit, with no shooting at all. They must be the ones who charge.
factions:
  thunderhide:
    name: { en: The Thunderhide Clans, fr: Les Clans Cuir-Tonnerre }
    summary:
      en: No bows and no patience. Whatever they charge, they flatten.
      fr: Ni arcs ni patience. Ce qu’ils chargent, ils l’aplatissent.
    band:
      - { figure: stormDrummer }
      - { figure: clanChief }
      - { figure: mauler, count: 3 }
      - { figure: tusker }
      - { figure: cragTroll }

figures:
  stormDrummer:
    { name: { en: Storm Drummer, fr: Tambour d’orage }, faction: thunderhide, rank: mage, move: 6, attack: 4, defence: 10, life: 5, cost: 34,
      powers: [warDrum, stampede, thunderclap], look: { body: orc, weapon: staff, head: antlers } }
  clanChief:
    { name: { en: Clan Chief, fr: Chef de clan }, faction: thunderhide, rank: commander, move: 6, attack: 4, defence: 10, life: 4, cost: 24,
      rules: [charger, shielded], base: 1.4, look: { body: orc, weapon: banner, shield: round, head: horned } }
  mauler:
    { name: { en: Mauler, fr: Cogneur }, faction: thunderhide, move: 6, attack: 3, defence: 10, life: 3, cost: 15,
      rules: [charger], look: { body: orc, weapon: axe } }
  tusker:
    { name: { en: Tusker, fr: Monte-sanglier }, faction: thunderhide, move: 8, attack: 4, defence: 10, life: 3, cost: 21,
      rules: [charger, crushing], base: 1.6, look: { body: orc, mount: boar, weapon: spear, head: horned } }
  cragTroll:
    { name: { en: Crag Troll, fr: Troll des pics }, faction: thunderhide, move: 5, attack: 4, defence: 9, life: 5, cost: 26,
      rules: [frenzied], base: 1.8, look: { body: troll, weapon: club } }

powers:
  warDrum:
    name: { en: War Drum, fr: Tambour de guerre }
    summary: { en: Every heart in the clan keeps time., fr: Tous les cœurs du clan battent la mesure. }
    need: 6
    target: friend
    range: 12
    radius: 3
    effects: [{ do: give, rule: enraged }]
  stampede:
    name: { en: Stampede, fr: Ruée }
    summary: { en: They were a long way off a moment ago., fr: Il y a un instant ils étaient encore loin. }
    need: 6
    target: friend
    range: 12
    effects: [{ do: shift, by: 6 }]
  thunderclap:
    name: { en: Thunderclap, fr: Coup de tonnerre }
    summary: { en: 'One beat, from a clear sky.', fr: 'Un seul coup, dans un ciel clair.' }
    need: 8
    range: 10
    radius: 2
    effects: [{ do: strike, by: 3 }]
