# A theatre made of data alone. To make another, copy this folder: see docs/attrition-versions.md.
format: 1
system: attrition
name: { en: At Sea, fr: En mer }
summary:
  en: Ships that turn slowly, fire broadsides, and dread being raked.
  fr: Des navires qui virent lentement, tirent des bordées, et redoutent l’enfilade.
version: '1.0'
names: singular
icons: { shoot: cannon }
settings:
  # A hull keeps its damage, and a ship strikes long before she sinks.
  leftoverHits: carried
  greenAbsorbs: 4
  breakPercent: 60
  moraleFlank: 3
  routRadius: 4
  fallBack: 1
  sidestep: 1
  unitsBlockSight: true
  openingCards: 6
include:
  - abilities.yaml
  - crews.yaml
  - signals.yaml
  - ships.yaml
  - pictures.yaml
  - words.yaml
  - naval.yaml
