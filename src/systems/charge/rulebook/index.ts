import type { Rulebook } from '../../../contract/rulebook.ts';
import { armies } from './armies.ts';
import { bag } from './bag.ts';
import { cards } from './cards.ts';
import { fighting } from './fighting.ts';
import { morale } from './morale.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Charge is a massed battle, ancient, medieval or fantasy, with about a dozen units a side. Everything in it follows from command. A turn can end at any moment, so act first where it matters most. Every loss makes the army harder to control.',
      fr: 'Charge est une bataille rangée antique, médiévale ou fantastique, d’une douzaine d’unités par camp. Tout y découle du commandement. Un tour peut finir à tout instant : agissez d’abord là où cela compte. Chaque perte rend l’armée plus dure à mener.',
    },
    {
      en: 'Its author tried four ways to activate units and two ways to break an army. Here they are settings of one game: pick one of each. For a first battle, read about the armies, the bag, an activation and the morale pool.',
      fr: 'Son auteur a essayé quatre façons d’activer les unités et deux de briser une armée. Ce sont ici des réglages d’un même jeu : choisissez-en une de chaque. Pour une première bataille, lisez les armées, la pioche, l’activation et les dés de moral.',
    },
  ],
  credit: {
    en: 'After Charge Ô Guerrier and Barbutes & Bardiches, by Le Psilète. We are not affiliated with the author. The wording, the combat numbers, the mounted troops and the scenarios’ layouts are our own.',
    fr: 'D’après Charge Ô Guerrier et Barbutes & Bardiches, du Psilète. Nous ne sommes pas affiliés à l’auteur. Le texte, les chiffres du combat, les troupes montées et la disposition des scénarios sont de nous.',
  },
  chapters: [armies, bag, cards, fighting, morale],
};
