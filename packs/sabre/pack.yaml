format: 1
system: sabre
name: { en: The Wild Fields, fr: Les Champs sauvages }
version: '1.0'
include:
  - weapons.yaml
  - abilities.yaml
  - lists/polish.yaml
  - lists/cossack.yaml
  - lists/tatar.yaml
  - lists/swedish.yaml
  - scenarios/first-charge.yaml
  - scenarios/crossroads.yaml
  - scenarios/laager.yaml
  - scenarios/ford.yaml
  - scenarios/mirror.yaml
houseRules:
  - house-rules/open-orders.yaml
  - house-rules/steady-under-fire.yaml
