extends: attrition
name: { en: Sure hits, fr: Touches garanties }
summary:
  en: Before rolling, a unit may discard a card to count its icons as hits.
  fr: Avant de lancer, une unité peut défausser une carte dont les icônes deviennent des touches.
settings:
  sureHits: true
