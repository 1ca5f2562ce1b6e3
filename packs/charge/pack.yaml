format: 1
system: charge
name: { en: Hosts of the North, fr: Les Osts du Nord }
version: '1.0'
include:
  - attributes.yaml
  - troops.yaml
  - scenarios/first-orders.yaml
  - scenarios/dwarves-and-goblins.yaml
  - scenarios/wood-corner.yaml
  - scenarios/mirror.yaml
