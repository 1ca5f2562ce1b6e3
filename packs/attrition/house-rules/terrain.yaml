extends: attrition
name: { en: Terrain and initiative, fr: Terrain et initiative }
summary:
  en: Momentum is cheaper from terrain, and moves out of a wood are longer.
  fr: L’élan coûte moins depuis un terrain, et l’on va plus loin en sortant d’un bois.
settings:
  terrainInitiative: true
