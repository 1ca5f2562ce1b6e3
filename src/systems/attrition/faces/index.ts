import type { Language } from '../../../text/language.ts';
import type { AttritionPack, Colour } from '../pack.ts';
import { colourBack, colourFront } from './colour-card.ts';
import type { FittedFace } from '../../../contract/art/face.ts';
import { WORDS } from './messages.ts';
import { unitBack, unitFront } from './unit-card.ts';

export type { FittedFace } from '../../../contract/art/face.ts';

export function cardFront(pack: AttritionPack, number: number, language: Language): FittedFace {
  const card = pack.cards[number]!;
  return card.colour === 'gold'
    ? unitFront(pack, number, card, WORDS[language])
    : colourFront(pack, number, card, WORDS[language]);
}

/** A3, A6: a gold card's back names it. Any other shows only its colour, even if asked for by number. */
export function cardBack(pack: AttritionPack, back: Colour | number, language: Language): FittedFace {
  if (typeof back === 'string') return colourBack(back, WORDS[language]);
  const card = pack.cards[back]!;
  return card.colour === 'gold'
    ? unitBack(pack, back, card, WORDS[language])
    : colourBack(card.colour, WORDS[language]);
}
