extends: charge
name: { en: Lasting confusion, fr: Confusion durable }
summary:
  en: Each destroyed unit adds two reds to its bag, so an army that is losing soon stops obeying.
  fr: Chaque unité anéantie ajoute deux rouges à sa pioche, si bien qu’une armée qui perd cesse vite d’obéir.
settings:
  redsAdded: 2
