extends: attrition
name: { en: Stratagems, fr: Stratagèmes }
summary:
  en: New command cards add, remove, freeze, reveal and transform cards.
  fr: De nouvelles cartes de commandement ajoutent, enlèvent, gèlent, révèlent et transforment des cartes.
settings:
  stratagems: true
