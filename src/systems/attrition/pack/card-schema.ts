import { z } from 'zod';
import { annotated } from '../../../content/annotations.ts';
import { LIMITS } from '../../../content/limits.ts';
import { isData } from '../../../content/source.ts';
import { mention } from '../../../content/validate.ts';
import {
  idSchema,
  idsSchema,
  lengthSchema,
  matching,
  objectTo,
  textSchema,
  whole,
  word,
} from '../../../content/values.ts';
import {
  BODIES,
  FANTASY_HEADS,
  FANTASY_MOUNTS,
  FANTASY_WEAPONS,
  SHIELDS,
  type FantasyLook,
} from '../../../contract/look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { pieceKeys, type PieceKeys } from '../versions/keys.ts';
import { flaw } from './messages.ts';

export const COLOURS = ['green', 'blue', 'red'] as const;
export type Colour = (typeof COLOURS)[number];

/** A4. With a `quality` it is one of that quality's four; else a command card if numbered under 100, or a companion. */
export interface ColourCard {
  name: Text;
  colour: Colour;
  shoot: number;
  melee: number;
  morale: number;
  abilities: string[];
  copies: number;
  quality?: string | undefined;
}

/** A3. Lengths are in inches. */
export interface UnitCard extends PieceKeys {
  name: Text;
  colour: 'gold';
  moves: { count: number; length: number };
  weapon?: Text | undefined;
  range?: number | undefined;
  abilities: string[];
  companions: [number, number];
  /** A31: the cards that it lends, if it is a mage. */
  spells?: number[] | undefined;
  /** In points, before its quality's. */
  cost: number;
  copies: number;
  look: Omit<FantasyLook, 'body'> & { body?: FantasyLook['body'] | undefined };
}

export const FIRST_UNIT_NUMBER = 100;
export const LAST_NUMBER = 99_999;
export const MOST_ICONS = 4;
export const MOST_ABILITIES = 4;
export const MOST_SPELLS = 4;

export function roleOf(number: number, card: ColourCard): 'quality' | 'command' | 'companion' {
  if (card.quality !== undefined) return 'quality';
  return number < FIRST_UNIT_NUMBER ? 'command' : 'companion';
}

export const cardNumber = whole(1, LAST_NUMBER);
const icons = whole(0, MOST_ICONS).default(0);
const everyCard = {
  name: textSchema,
  abilities: idsSchema(MOST_ABILITIES),
  copies: whole(0, LIMITS.cards).default(1),
};

const movesInFull = z.strictObject({ count: whole(1, 8), length: lengthSchema(INCH, 1, 24) });

/** `2x4`, `2 × 4"` or `{ count: 2, length: 4 }`. */
const movesSchema = z.preprocess((value, context) => {
  if (value === undefined || isData(value)) return value;
  const [, count, length] = (typeof value === 'string' && /^\s*(\d+)\s*[x×*]\s*(.+)$/i.exec(value)) || [];
  return count
    ? { count: Number(count), length }
    : objectTo(context, flaw('badMoves', { found: mention(value) }));
}, movesInFull);

const colourCard = z.strictObject({
  ...everyCard,
  colour: z.enum(COLOURS),
  shoot: icons,
  melee: icons,
  morale: icons,
  quality: idSchema.optional(),
});

const unitCard = z.strictObject({
  ...everyCard,
  colour: z.literal('gold'),
  moves: annotated(movesSchema, { writtenAs: () => z.union([z.string(), movesInFull]) }),
  weapon: textSchema.optional(),
  range: lengthSchema(INCH, 1, 96).optional(),
  companions: z.tuple([cardNumber, cardNumber]),
  spells: z.array(cardNumber).max(MOST_SPELLS).optional(),
  cost: whole(0, 1000).default(0),
  look: z
    .strictObject({
      body: word(BODIES).optional(),
      mount: word(FANTASY_MOUNTS).default('none'),
      weapon: word(FANTASY_WEAPONS).default('sword'),
      shield: word(SHIELDS).default('none'),
      head: word(FANTASY_HEADS).default('helmet'),
    })
    .prefault({}),
  ...pieceKeys,
});

// The colour is read first, so that a slip in it is reported as such and not as a card of the wrong kind.
const card = z
  .looseObject({ colour: word([...COLOURS, 'gold']) })
  .pipe(z.discriminatedUnion('colour', [colourCard, unitCard]));

/** Every key of either kind, since a pack may change a card without repeating its colour. */
const cardAsWritten = (): z.ZodType =>
  z.strictObject({
    ...colourCard.shape,
    ...unitCard.shape,
    colour: z.enum([...COLOURS, 'gold']),
    yieldsTo: z.array(z.string()),
  });

/** By number. */
export const cardsSchema = z.record(
  annotated(
    matching(/^[1-9]\d{0,4}$/, (found) => flaw('badNumber', { found, most: LAST_NUMBER })),
    { writtenAs: () => z.string().regex(/^\d{1,5}$/) },
  ),
  annotated(card, { writtenAs: cardAsWritten }),
);
