format: 1
system: warband
name: { en: The Border Marches, fr: Les Marches frontalières }
version: '1.0'
include:
  - special-rules.yaml
  - summoned.yaml
  - weather.yaml
  - spells/innate.yaml
  - spells/barrow.yaml
  - spells/greenwood.yaml
  - spells/ember.yaml
  - spells/mist.yaml
  - spells/dawn.yaml
  - bands/wardens.yaml
  - bands/greenwood.yaml
  - bands/barrow.yaml
  - bands/redtusk.yaml
  - bands/forge.yaml
  - bands/coven.yaml
  - scenarios/first-steps.yaml
  - scenarios/barrows.yaml
  - scenarios/duel.yaml
  - scenarios/mirror.yaml
