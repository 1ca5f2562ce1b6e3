format: 1
system: magelord
name: { en: The Five Houses of Magic, fr: Les Cinq Maisons de la magie }
version: '1.0'
include:
  - special-rules.yaml
  - factions/lantern.yaml
  - factions/veil.yaml
  - factions/ossuary.yaml
  - factions/thunderhide.yaml
  - factions/briar.yaml
  - scenarios/first-command.yaml
  - scenarios/drowned-road.yaml
  - scenarios/glass-waste.yaml
  - scenarios/high-pasture.yaml
  - scenarios/mirror.yaml
houseRules:
  - house-rules/whole-moves.yaml
  - house-rules/fight-on.yaml
