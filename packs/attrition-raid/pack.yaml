format: 1
system: attrition
name: { en: Raid, fr: Raid }
summary:
  en: A handful of heroes, each one figure, who spend or risk their cards to climb, swim and get away.
  fr: Une poignée de héros, d’une figurine chacun, qui dépensent ou risquent leurs cartes pour grimper, nager et s’enfuir.
version: '1.0'
names: singular
settings:
  # A beaten figure runs and comes back, both sides fight to the last, and a friend's fall shakes only those at his side.
  breakPercent: 100
  routRadius: 2
  failedMorale: fallBack
  fleeDistance: 4
  objectiveRadius: 2
  openingCards: 4
  commandLimit: 1
  momentumNear: 4
  momentumFar: 8
include:
  - ../attrition/abilities.yaml
  - skills.yaml
  - qualities.yaml
  - luck.yaml
  - figures.yaml
  - raid.yaml
