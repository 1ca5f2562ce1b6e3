format: 1
extends: magelord
name: { en: Whole moves, fr: Mouvement complet }
summary:
  en: As the source has it, a figure that moves must go its whole Move.
  fr: Comme le veut la source, une figurine qui bouge parcourt tout son Mouvement.
settings:
  fullMove: true
