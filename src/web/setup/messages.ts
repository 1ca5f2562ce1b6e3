import type { Messages } from '../../text/words.ts';
import { wordsHookFor } from '../frame/words.ts';

const messages = {
  game: { en: 'Game', fr: 'Jeu' },
  ownPack: { en: 'Your project: {name}', fr: 'Votre projet : {name}' },
  partlyFit: {
    en: '“{name}” has problems to mend in the Workshop. What they touch is left out here.',
    fr: '« {name} » a des problèmes à corriger dans l’Atelier. Ce qu’ils touchent est écarté ici.',
  },
  unfit: {
    en: '“{name}” has problems to mend in the Workshop.',
    fr: '« {name} » a des problèmes à corriger dans l’Atelier.',
  },
} satisfies Messages;

export const useSetupWords = wordsHookFor(messages);
