import type { Side } from '../../content/pack.ts';
import type { Words } from '../../text/words.ts';
import type { PrintedCard } from '../printing.ts';

/** One side's own copy of a card, sorted under its name. */
export function cardForSide(card: PrintedCard, side: Side, words: Pick<Words, 'read'>): PrintedCard {
  return { ...card, id: `${side.id}-${card.id}`, group: words.read(side.name) };
}

/** For each side, a card for each kind of unit that it fields. */
export function fieldedCards<Force extends Side & { units: readonly { unit: string }[] }>(
  forces: readonly Force[],
  words: Pick<Words, 'read'>,
  printed: (unit: string, force: Force) => PrintedCard,
): PrintedCard[] {
  return forces.flatMap((force) =>
    [...new Set(force.units.map(({ unit }) => unit))].map((unit) =>
      cardForSide(printed(unit, force), force, words),
    ),
  );
}
