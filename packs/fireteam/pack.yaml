format: 1
system: fireteam
name: { en: 'Powder, Spell and Plasma', fr: 'Poudre, sorts et plasma' }
version: '1.0'
include:
  - weapons.yaml
  - abilities.yaml
  - armies/dwarves.yaml
  - armies/elves.yaml
  - armies/horde.yaml
  - armies/far-future.yaml
  - scenarios/first-watch.yaml
  - scenarios/hold-the-pass.yaml
  - scenarios/old-wood.yaml
  - scenarios/relay-station.yaml
  - scenarios/mirror.yaml
  - scenarios/barrage.yaml
  - scenarios/covering-fire.yaml
  - scenarios/smoke.yaml
houseRules:
  - house-rules/third-edition.yaml
  - house-rules/no-alert.yaml
