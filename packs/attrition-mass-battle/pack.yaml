format: 1
system: attrition
name: { en: Mass Battle, fr: Bataille rangée }
summary:
  en: Two lines of bases. Units wheel, and fight best with a friend on either side.
  fr: Deux lignes de socles. Les unités conversent, et se battent au mieux avec un ami de chaque côté.
version: '1.0'
settings:
  wheels: true
  passCards: true
  guardedShields: 1
  # In a close line, the author's 6" would spread one rout over five units.
  routRadius: 2
  breakPercent: 45
  openingCards: 10
  turnCards: 2
include:
  - ../attrition/abilities.yaml
  - ../attrition/qualities.yaml
  - ../attrition/command.yaml
  - armies.yaml
  - mass-battle.yaml
