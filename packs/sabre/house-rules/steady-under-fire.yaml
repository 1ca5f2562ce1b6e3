format: 1
extends: sabre
name: { en: Steady Under Fire, fr: Fermes sous le feu }
summary:
  en: A test failed under fire only disorders a unit. It takes a second to make it flee.
  fr: Un test raté sous le feu ne fait que désorganiser une unité. Il en faut un second pour la mettre en fuite.
settings:
  shaken: disorder
