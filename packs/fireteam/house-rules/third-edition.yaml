format: 1
extends: fireteam
name: { en: Third Edition, fr: Troisième édition }
summary:
  en: Play the fantasy battles with action points, bulk and the negative die.
  fr: Jouez les batailles fantastiques avec les points d’action, l’encombrement et le dé négatif.
settings:
  edition: 3
