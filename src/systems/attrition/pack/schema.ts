import { z } from 'zod';
import { effectsSchema, type Ability } from '../../../content/abilities.ts';
import { annotated } from '../../../content/annotations.ts';
import { LIMITS } from '../../../content/limits.ts';
import {
  packShape,
  scenarioShape,
  sideShape,
  twoSides,
  type Pack,
  type Scenario,
  type Side,
} from '../../../content/pack.ts';
import { isData } from '../../../content/source.ts';
import {
  facingSchema,
  objectivesSchema,
  outlineSchema,
  spotSchema,
  tableSchema,
  type ObjectiveEntry,
  type Spot,
  type TableEntry,
} from '../../../content/table.ts';
import { mention } from '../../../content/validate.ts';
import {
  byId,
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
import { settings } from '../settings/index.ts';
import {
  objectiveKeys,
  pieceKeys,
  terrainKeys,
  theatreKeys,
  type ObjectiveKeys,
  type PieceKeys,
  type TerrainKeys,
  type TheatreKeys,
} from '../versions/keys.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';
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

export interface AttritionAbility extends Ability<AbilityPoint, Condition> {
  /** A28: the card that it adds, or turns others into. */
  card?: number | undefined;
}

export interface Quality {
  name: Text;
  /** Higher is better (A23). */
  rank: number;
  cost: number;
}

export interface UnitEntry {
  id: string;
  card: number;
  quality: string;
  at: Spot;
  facing: number;
  /** In place of the gold card's. */
  name?: Text | undefined;
  /** A32: cards that the scenario deals it. */
  skills?: number[] | undefined;
}

export interface Army extends Side {
  units: UnitEntry[];
  /** Where its player may rearrange it. */
  zone?: Spot[] | undefined;
}

export interface AttritionScenario extends Scenario {
  table: TableEntry<TerrainKeys>;
  objectives: (ObjectiveEntry & ObjectiveKeys)[];
  /** A32: the side that must carry off the prize. */
  raiders?: string | undefined;
  /** The most that each army may cost. */
  points?: number | undefined;
  sides: Army[];
}

export interface AttritionPack extends Pack, TheatreKeys {
  abilities: Record<string, AttritionAbility>;
  qualities: Record<string, Quality>;
  /** By number. */
  cards: Record<string, ColourCard | UnitCard>;
  scenarios: Record<string, AttritionScenario>;
}

export const FIRST_UNIT_NUMBER = 100;
export const LAST_NUMBER = 99_999;
export const MOST_ICONS = 4;
export const MOST_ABILITIES = 4;
export const MOST_SPELLS = 4;
const MOST_SKILLS = 4;
export const MOST_POINTS = 100_000;

export function roleOf(number: number, card: ColourCard): 'quality' | 'command' | 'companion' {
  if (card.quality !== undefined) return 'quality';
  return number < FIRST_UNIT_NUMBER ? 'command' : 'companion';
}

/** A name that leads nowhere costs nothing, and is reported elsewhere. */
export function costOf(
  { cards, qualities }: AttritionPack,
  unit: Pick<UnitEntry, 'card' | 'quality'>,
): number {
  const card = cards[unit.card];
  return (card?.colour === 'gold' ? card.cost : 0) + (qualities[unit.quality]?.cost ?? 0);
}

const cardNumber = whole(1, LAST_NUMBER);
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

const unit = z.strictObject({
  id: idSchema,
  card: cardNumber,
  quality: idSchema,
  at: spotSchema(INCH),
  facing: facingSchema,
  name: textSchema.optional(),
  skills: z.array(cardNumber).max(MOST_SKILLS).optional(),
});

const army = z.strictObject({
  ...sideShape,
  units: z.array(unit).min(1).max(LIMITS.piecesASide),
  zone: outlineSchema(INCH, 3).optional(),
});

/** A33: an obstacle stops whatever does not cross it, whichever kind of terrain it is drawn as. */
const table = tableSchema(INCH, terrainKeys).overwrite((entry) => ({
  ...entry,
  terrain: entry.terrain.map((piece) =>
    piece.obstacle === undefined ? piece : { ...piece, impassable: true },
  ),
}));

const scenario = z.strictObject({
  ...scenarioShape(settings),
  table,
  objectives: objectivesSchema(INCH, objectiveKeys),
  raiders: idSchema.optional(),
  points: whole(1, MOST_POINTS).optional(),
  sides: twoSides(army),
});

const ability = z.strictObject({
  name: textSchema,
  effects: effectsSchema(vocabulary).min(1),
  card: cardNumber.optional(),
});

export const packSchema: z.ZodType<AttritionPack> = z.strictObject({
  ...packShape(settings, vocabulary),
  abilities: byId(ability),
  qualities: z.record(
    idSchema,
    z.strictObject({ name: textSchema, rank: whole(0, 100), cost: whole(0, 1000) }),
  ),
  cards: z.record(
    annotated(
      matching(/^[1-9]\d{0,4}$/, (found) => flaw('badNumber', { found, most: LAST_NUMBER })),
      { writtenAs: () => z.string().regex(/^\d{1,5}$/) },
    ),
    annotated(card, { writtenAs: cardAsWritten }),
  ),
  ...theatreKeys,
  scenarios: byId(scenario),
});
