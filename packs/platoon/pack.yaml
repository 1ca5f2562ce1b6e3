format: 1
system: platoon
name: { en: Five Armies, fr: Cinq armées }
version: '1.0'
include:
  - weapons.yaml
  - abilities.yaml
  - lists/american.yaml
  - lists/british.yaml
  - lists/french.yaml
  - lists/german.yaml
  - lists/soviet.yaml
  - far-future.yaml
  - scenarios/first-contact.yaml
  - scenarios/bocage.yaml
  - scenarios/steppe.yaml
  - scenarios/desert.yaml
  - scenarios/far-future.yaml
  - scenarios/mirror.yaml
houseRules:
  - house-rules/never-three.yaml
  - house-rules/small-figures.yaml
