format: 1
system: attrition
name: { en: The Crusades, fr: Les Croisades }
version: '1.0'
include:
  - abilities.yaml
  - qualities.yaml
  - command.yaml
  - stratagems.yaml
  - franks.yaml
  - saracens.yaml
  - byzantines-and-armenians.yaml
  - scenarios/first-blood.yaml
  - scenarios/ford.yaml
  - scenarios/wells.yaml
  - scenarios/mirror.yaml
houseRules:
  - house-rules/bold-captains.yaml
  - house-rules/every-hit-counts.yaml
  - house-rules/forced-march.yaml
  - house-rules/sure-hits.yaml
  - house-rules/bluff.yaml
  - house-rules/stratagems.yaml
  - house-rules/terrain.yaml
