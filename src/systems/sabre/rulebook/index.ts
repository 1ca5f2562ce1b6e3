import type { Rulebook } from '../../../contract/rulebook.ts';
import { combat } from './combat.ts';
import { command } from './command.ts';
import { ending } from './ending.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Sabre is a skirmish of horse and foot in seventeenth-century eastern Europe. Units are blocks of bases under standing orders, and you never have quite enough command points to change them all.',
      fr: 'Sabre est une escarmouche de cavaliers et de fantassins dans l’Europe orientale du XVIIe siècle. Les unités sont des blocs de socles sous des ordres permanents, et l’on n’a jamais tout à fait assez de points de commandement pour tous les changer.',
    },
    {
      en: 'Lengths are in centimetres. Every test is a ten-sided die, which succeeds at or under a value: low is good.',
      fr: 'Les distances sont en centimètres. Tout test se fait avec un dé à dix faces, qui réussit s’il ne dépasse pas une valeur : il faut faire bas.',
    },
  ],
  credit: {
    en: 'The mechanics are after By Fire and Sword, as a player’s account of its turn describes it. We are not affiliated with its publishers or authors. The wording, the lists, the costs and the scenarios are our own.',
    fr: 'Les mécanismes s’inspirent de By Fire and Sword, d’après le récit qu’un joueur fait de son tour de jeu. Nous ne sommes affiliés ni à ses éditeurs ni à ses auteurs. Le texte, les listes, les coûts et les scénarios sont de nous.',
  },
  chapters: [command, combat, ending],
};
