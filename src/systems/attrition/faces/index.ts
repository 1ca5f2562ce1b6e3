import { USUAL_STOCK, type CardStock, type FittedFace } from '../../../contract/printing.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Language } from '../../../text/language.ts';
import type { AttritionPack, Colour } from '../pack/schema.ts';
import type { Status } from '../state.ts';
import { BEARINGS, type Bearing } from './arrow.ts';
import { colourBack, colourFront } from './colour-card.ts';
import { cardWords } from './messages.ts';
import { unitBack, unitFront } from './unit-card.ts';

export function cardFront(
  pack: AttritionPack,
  number: number,
  language: Language,
  stock = USUAL_STOCK,
  bearing?: Bearing,
): FittedFace {
  const card = pack.cards[number]!;
  return card.colour === 'gold'
    ? unitFront(pack, number, card, cardWords(pack, language), stock, bearing)
    : colourFront(pack, number, card, cardWords(pack, language), stock);
}

/** A3, A6: a gold card's back names it. Any other shows only its colour, even if asked for by number. */
export function cardBack(
  pack: AttritionPack,
  back: Colour | number,
  language: Language,
  stock: CardStock = USUAL_STOCK,
): FittedFace {
  if (typeof back === 'string') return colourBack(back, cardWords(pack, language), stock);
  const card = pack.cards[back]!;
  return card.colour === 'gold'
    ? unitBack(pack, back, card, cardWords(pack, language), stock)
    : colourBack(card.colour, cardWords(pack, language), stock);
}

/** A3: a gold card in a battle, with its arrow turned. */
export function goldCardOf(number: number, status: Status): SceneCard {
  const bearing: Bearing = status === 'ready' ? 'ready' : status === 'done' ? 'activated' : 'reserved';
  return { face: `${number}:${bearing}` };
}

export function cardFace(pack: AttritionPack, card: SceneCard, language: Language): FittedFace {
  if ('back' in card) return cardBack(pack, card.back as Colour, language);
  const [number, turned] = String(card.face).split(':');
  const bearing = BEARINGS.find((known) => known === turned);
  return cardFront(pack, Number(number), language, USUAL_STOCK, bearing);
}
