# A theatre made of data alone. To make another, copy this folder: see docs/attrition-versions.md.
format: 1
system: attrition
name: { en: In Space, fr: Dans l’espace }
summary:
  en: Screens shrug off a weak shot, so fleets mass their fire, and fighters hunt for the engines.
  fr: Les écrans encaissent un tir faible ; les flottes concentrent donc leur feu, et les chasseurs visent les moteurs.
version: '1.0'
names: singular
icons: { shoot: sights, melee: burst, morale: core }
settings:
  # Hits too few to cost a card are lost on the screens, so it pays to fire together.
  greenAbsorbs: 4
  blueAbsorbs: 5
  redAbsorbs: 7
  jointHits: 2
  breakPercent: 60
  routRadius: 3
  # Ships slide as they turn, and nothing holds them in contact.
  drift: 2
  sidestep: 1
  leaveCards: 0
  openingCards: 6
include:
  - abilities.yaml
  - crews.yaml
  - orders.yaml
  - ships.yaml
  - pictures.yaml
  - words.yaml
  - space.yaml
