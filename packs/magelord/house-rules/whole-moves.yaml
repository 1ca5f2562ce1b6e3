format: 1
extends: magelord
name: { en: Whole moves, fr: Mouvement complet }
summary:
  en: As in the original rules, a figure that moves must go its whole Move.
  fr: Comme dans les règles d’origine, une figurine qui bouge parcourt tout son Mouvement.
settings:
  fullMove: true
