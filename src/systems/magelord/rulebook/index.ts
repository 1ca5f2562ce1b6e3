import type { Rulebook } from '../../../contract/rulebook.ts';
import { bands } from './bands.ts';
import { fighting } from './fighting.ts';
import { moving } from './moving.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Magelord is a quick skirmish between two small bands of single figures, each led by a mage. Nearly everything is settled with two dice, and every distance is in inches, from the edge of one base to the edge of another.',
      fr: 'Magelord est une escarmouche rapide entre deux petites bandes de figurines, chacune menée par un mage. Presque tout s’y règle à deux dés, et les distances se mesurent en pouces, de bord de socle à bord de socle.',
    },
    {
      en: 'Your mage is your strongest piece, your voice and your weak spot. Too far back, and the band stands idle; too far forward, and one charge ends the battle.',
      fr: 'Votre mage est à la fois votre meilleure pièce, votre voix et votre point faible. Trop loin derrière, il laisse sa bande sans ordres ; trop près, une seule charge met fin à la bataille.',
    },
  ],
  credit: {
    en: 'The mechanics are after Battlemage, published by Crystal Star Games, as Studios Sandchaser describe it. We are not affiliated with the publishers or the authors. The wording, the factions, the powers, the costs and the scenarios are our own.',
    fr: 'Les mécanismes s’inspirent de Battlemage, publié par Crystal Star Games, tel que le décrivent les Studios Sandchaser. Nous ne sommes affiliés ni aux éditeurs ni aux auteurs. Le texte, les factions, les pouvoirs, les coûts et les scénarios sont de nous.',
  },
  chapters: [bands, moving, fighting],
};
