extends: attrition
name: { en: Bluff, fr: Bluff }
summary:
  en: Some command cards are blank, and a unit shows only the cards that it uses.
  fr: Certaines cartes de commandement sont blanches, et une unité ne montre que celles dont elle se sert.
settings:
  bluff: true
