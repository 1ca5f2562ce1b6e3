format: 1
extends: fireteam
name: { en: Without Alert, fr: Sans l’alerte }
summary:
  en: The second edition as it was published. A reserve answers only for its own unit.
  fr: La deuxième édition telle qu’elle a paru. Une réserve ne répond que pour sa propre unité.
settings:
  alert: false
