import type { Rulebook } from '../../../contract/rulebook.ts';
import { acting } from './acting.ts';
import { classic } from './classic.ts';
import { fighting } from './fighting.ts';
import { reloaded } from './reloaded.ts';
import { spells } from './spells.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Warband is a fantasy skirmish of about ten figures a side. Each activation is a wager: more dice give a figure more actions, and a better chance of ending your turn with the rest of your band still standing about.',
      fr: 'Warband est une escarmouche fantastique d’une dizaine de figurines par camp. Chaque activation est un pari : plus de dés donnent plus d’actions, et plus de chances de perdre votre tour alors que le reste de la bande n’a pas bougé.',
    },
    {
      en: 'A fight is one die against another. Few blows kill outright, so gang up on an enemy, knock it down, and then finish it. Casters bank power and spend it on spells of four types, to which you can add your own.',
      fr: 'Un combat se joue à un dé contre un dé. Peu de coups tuent net : attaquez à plusieurs, jetez l’ennemi à terre, puis achevez-le. Les lanceurs accumulent de la puissance pour des sorts de quatre types, auxquels vous pouvez ajouter les vôtres.',
    },
  ],
  credit: {
    en: 'The core mechanics are after Song of Blades and Heroes, published by Ganesha Games. The magic and the house rules come from Studios Sandchaser. We are not affiliated with the publishers or the authors. The wording, the figures, the spells’ names and the scenarios are our own.',
    fr: 'Les mécanismes de base s’inspirent de Song of Blades and Heroes, publié par Ganesha Games. La magie et les règles maison viennent des Studios Sandchaser. Nous ne sommes affiliés ni aux éditeurs ni aux auteurs. Le texte, les figurines, le nom des sorts et les scénarios sont de nous.',
  },
  chapters: [acting, fighting, classic, reloaded, spells],
};
