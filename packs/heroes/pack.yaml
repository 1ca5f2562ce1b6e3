format: 1
system: heroes
name: { en: Deeds of arms, fr: Faits d’armes }
version: '1.0'
include:
  - opportunities.yaml
  - scenarios/siege.yaml
  - scenarios/barrow-road.yaml
  - scenarios/red-maples.yaml
houseRules:
  - house-rules/d20.yaml
  - house-rules/two-dice.yaml
  - house-rules/roll-and-keep.yaml
