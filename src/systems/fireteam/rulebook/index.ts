import type { Rulebook } from '../../../contract/rulebook.ts';
import { core } from './core.ts';
import { second } from './second.ts';
import { third } from './third.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Fireteam is a skirmish between a few small units of single figures, with muskets and sorcery or with carbines and walkers. Every roll is a handful of dice of which you keep the best, and one good roll kills.',
      fr: 'Fireteam est une escarmouche entre quelques petites unités de figurines, à coups de mousquets et de sorts ou de carabines et de marcheurs. Chaque jet est une poignée de dés dont on garde les meilleurs, et un bon jet suffit à tuer.',
    },
    {
      en: 'A unit need not act at once. It can hold its fire, and use it in the middle of the enemy’s move. A scenario says which of the two editions it is played under.',
      fr: 'Une unité n’a pas à agir tout de suite : elle peut retenir son tir, et le lâcher en plein mouvement ennemi. Chaque scénario indique laquelle des deux éditions il suit.',
    },
  ],
  credit: {
    en: 'The mechanics are after WarEngine, by Aaron Overton. The alert rule and its three examples are by Studios Sandchaser. We are not affiliated with the publishers or the authors. The wording, the profiles, the costs and the other scenarios are our own.',
    fr: 'Les mécanismes s’inspirent de WarEngine, d’Aaron Overton. La mise en alerte et ses trois exemples sont des Studios Sandchaser. Nous ne sommes affiliés ni aux éditeurs ni aux auteurs. Le texte, les profils, les coûts et les autres scénarios sont de nous.',
  },
  chapters: [core, second, third],
};
