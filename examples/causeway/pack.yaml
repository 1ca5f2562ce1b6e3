system: causeway
name: Causeway
include: [troops.csv]
scenarios:
  crossing:
    name: The Crossing
    sides:
      - { id: town, name: The Town, colour: '#27509b', column: [levy, pikes, levy] }
      - { id: baron, name: The Baron, colour: '#b3321f', column: [knights, levy] }
