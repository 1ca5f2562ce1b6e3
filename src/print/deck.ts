import type { Pack } from '../content/pack.ts';
import type { CardStock, FittedFace, PrintedCard } from '../contract/printing.ts';
import { folded } from '../text/fold.ts';
import type { Text } from '../text/language.ts';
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

/** That of the card's entry in the pack, if it has one. */
function titleOf(pack: Pack, { table, id }: PrintedCard): Text | undefined {
  const tables = pack as unknown as Partial<Record<string, Partial<Record<string, { name?: Text }>>>>;
  return tables[table]?.[id]?.name;
}

/** `7`, `007` and `1-24` all name card 7, as does its title in either language. */
function names(given: string, { id }: PrintedCard, title: Text | undefined): boolean {
  const [, first, last = first] = /^(\d+)(?:\s*(?:-|–|\.\.)\s*(\d+))?$/.exec(given) ?? [];
  return (
    [id, ...Object.values(title ?? {})].some((name) => folded(name) === folded(given)) ||
    (Number(id) >= Number(first) && Number(id) <= Number(last))
  );
}

function chosen(subject: Subject, { language, only }: Choices): readonly PrintedCard[] {
  const cards = cardsOf(subject, language);
  const pack = packIn(subject);
  const wanted = only.map((given) => given.trim()).filter(Boolean);
  if (wanted.length === 0) return cards;
  const known = [...new Set(cards.map((card) => titleOf(pack, card)?.[language] ?? card.id))];
  const isNamed = (given: string, card: PrintedCard): boolean => names(given, card, titleOf(pack, card));
  const problems = wanted
    .filter((given) => !cards.some((card) => isNamed(given, card)))
    .map((given) => ({
      place: { path: 'only' },
      message: withSuggestion(trouble('noSuchCard', { given }), given, known),
    }));
  if (problems.length > 0) throw new InputError(problems);
  return cards.filter((card) => wanted.some((given) => isNamed(given, card)));
}

export function deckOf(subject: Subject, choices: Choices): Deck {
  const { size, inkSaving, language } = choices;
  const stock = { ...size, inkSaving, stamp: versionStamp(packIn(subject)) };
  const usualBack = plainBack(subject.system, stock, language);
  const faces = new Map<string, FittedFace>();
  const warnings = new Map<string, Problem>();

  function shared(face: FittedFace): FittedFace {
    const key = JSON.stringify(face.drawing);
    return faces.get(key) ?? faces.set(key, face).get(key)!;
  }

  const cards = chosen(subject, choices).flatMap((card) => {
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
