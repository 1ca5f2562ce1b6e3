format: 1
extends: magelord
name: { en: Whole moves, fr: Mouvement complet }
settings:
  fullMove: true
