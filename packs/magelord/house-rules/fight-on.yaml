format: 1
extends: magelord
name: { en: Fight on without the mage, fr: Combattre sans le mage }
settings:
  mageIsVital: false
