extends: attrition
name: { en: Every hit counts, fr: Chaque touche compte }
summary:
  en: Hits too few to cost a card stay on the unit, and add to the next.
  fr: Les touches trop peu nombreuses pour coûter une carte restent sur l’unité et s’ajoutent aux suivantes.
settings:
  leftoverHits: carried
