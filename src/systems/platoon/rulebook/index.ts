import type { Rulebook } from '../../../contract/rulebook.ts';
import { fighting } from './fighting.ts';
import { machines } from './machines.ts';
import { morale } from './morale.ts';
import { orders } from './orders.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Platoon is a Second World War action between a few squads and their guns and tanks. There are no players’ turns: both sides’ order dice come out of one bag, and the next may be anyone’s.',
      fr: 'Platoon oppose quelques groupes de combat de la Seconde Guerre mondiale, avec leurs canons et leurs chars. Les joueurs n’y jouent pas à tour de rôle : les dés d’ordre des deux camps sortent d’un même sac, et le suivant peut être à n’importe qui.',
    },
    {
      en: 'Fire pins before it kills. A pinned unit shoots badly and may not obey, so pin the enemy with one unit, and finish it with another.',
      fr: 'Le feu cloue au sol avant de tuer. Une unité sous le feu tire mal et risque de ne pas obéir : fixez l’ennemi avec une unité, et achevez-le avec une autre.',
    },
  ],
  credit: {
    en: 'The mechanics are after the first edition of Bolt Action, published by Warlord Games, as Studios Sandchaser describe it. We are not affiliated with the publishers or the authors. The wording, the lists, the costs and the scenarios are our own.',
    fr: 'Les mécanismes s’inspirent de la première édition de Bolt Action, publiée par Warlord Games, telle que la décrivent les Studios Sandchaser. Nous ne sommes affiliés ni aux éditeurs ni aux auteurs. Le texte, les listes, les coûts et les scénarios sont de nous.',
  },
  chapters: [orders, morale, fighting, machines],
};
