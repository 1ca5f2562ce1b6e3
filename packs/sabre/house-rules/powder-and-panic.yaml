format: 1
extends: sabre
name: { en: Powder and Panic, fr: Poudre et panique }
summary:
  en: Armour does not stop shot, and a test failed under fire means flight at once.
  fr: L’Armure n’arrête pas les balles, et un test raté sous le feu entraîne aussitôt la fuite.
settings:
  shootingSaves: false
  shaken: flight
