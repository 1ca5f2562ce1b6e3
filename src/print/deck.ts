import type { CardStock, FittedFace, PrintedCard } from '../contract/printing.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { cardsOf, plainBack, versionStamp } from './card-list.ts';
import { proofed } from './legible.ts';
import { trouble } from './messages.ts';
import type { Choices } from './options.ts';
import { packIn, type Subject } from './subject.ts';

/** One card to be printed. Faces that look the same are the same object, which is drawn once. */
export interface DealtCard {
  id: string;
  table: string;
  group: string;
  front: FittedFace;
  back: FittedFace;
}

/** Every copy, in the order that they are printed. */
export interface Deck {
  cards: DealtCard[];
  warnings: Problem[];
  stock: CardStock;
}

/** `7`, `007` and `1-24` all name card 7. */
function names(given: string, { id }: PrintedCard): boolean {
  const [, first, last = first] = /^(\d+)(?:\s*(?:-|–|\.\.)\s*(\d+))?$/.exec(given) ?? [];
  return (
    id.toLowerCase() === given.toLowerCase() || (Number(id) >= Number(first) && Number(id) <= Number(last))
  );
}

function chosen(cards: readonly PrintedCard[], only: readonly string[]): readonly PrintedCard[] {
  const wanted = only.map((given) => given.trim()).filter(Boolean);
  if (wanted.length === 0) return cards;
  const ids = [...new Set(cards.map(({ id }) => id))];
  const problems = wanted
    .filter((given) => !cards.some((card) => names(given, card)))
    .map((given) => ({
      place: { path: 'only' },
      message: withSuggestion(trouble('noSuchCard', { given }), given, ids),
    }));
  if (problems.length > 0) throw new InputError(problems);
  return cards.filter((card) => wanted.some((given) => names(given, card)));
}

export function deckOf(subject: Subject, { size, inkSaving, language, only }: Choices): Deck {
  const stock = { ...size, inkSaving, stamp: versionStamp(packIn(subject)) };
  const usualBack = plainBack(subject.system, stock, language);
  const faces = new Map<string, FittedFace>();
  const warnings = new Map<string, Problem>();

  function shared(face: FittedFace): FittedFace {
    const key = JSON.stringify(face.drawing);
    return faces.get(key) ?? faces.set(key, face).get(key)!;
  }

  const cards = chosen(cardsOf(subject, language), only).flatMap((card) => {
    const { id, table, group = '', copies = 1 } = card;
    if (copies === 0) return [];
    const proof = proofed(card.front(stock), card.back?.(stock) ?? usualBack);
    const path = `${table}.${id}`;
    for (const message of proof.warnings) warnings.set(`${path} ${message.en}`, { place: { path }, message });
    return Array<DealtCard>(copies).fill({
      id,
      table,
      group,
      front: shared(proof.front),
      back: shared(proof.back),
    });
  });
  return { cards, warnings: [...warnings.values()], stock };
}
