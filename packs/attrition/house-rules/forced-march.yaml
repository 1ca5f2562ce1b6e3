extends: attrition
name: { en: Forced march, fr: Marche forcée }
summary:
  en: A unit may discard a card for one more move.
  fr: Une unité peut défausser une carte pour se déplacer une fois de plus.
settings:
  forcedMarch: true
