format: 1
extends: platoon
name: { en: Never Three in a Row, fr: Jamais trois de suite }
summary:
  en: After two dice in a row, the other side takes the next.
  fr: Après deux dés de suite, l’autre camp prend le suivant.
settings:
  longestRun: 2
