format: 1
extends: platoon
name: { en: Small Figures, fr: Petites figurines }
summary:
  en: Every inch is read as a centimetre.
  fr: Chaque pouce se lit comme un centimètre.
settings:
  scale: centimetres
