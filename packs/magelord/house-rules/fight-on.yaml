format: 1
extends: magelord
name: { en: Fight on without the mage, fr: Combattre sans le mage }
summary:
  en: A mage’s death no longer ends the battle, and the commanders take over.
  fr: La mort d’un mage ne clôt plus la bataille, et les commandants prennent le relais.
settings:
  mageIsVital: false
