extends: attrition
name: { en: Bold captains, fr: Capitaines audacieux }
summary:
  en: Winning momentum adds three hits to the attack, and each unit that joins an attack adds one.
  fr: L’élan ajoute trois touches à l’attaque, et chaque unité qui se joint à une attaque en ajoute une.
settings:
  momentumHits: 3
  jointHits: 1
