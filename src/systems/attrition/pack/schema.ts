import { z } from 'zod';
import { effectsSchema, type Ability } from '../../../content/abilities.ts';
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
import { byId, idSchema, textSchema, whole } from '../../../content/values.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { settings } from '../settings/index.ts';
import {
  objectiveKeys,
  terrainKeys,
  theatreKeys,
  type ObjectiveKeys,
  type TerrainKeys,
  type TheatreKeys,
} from '../versions/keys.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';
import { cardNumber, cardsSchema, type ColourCard, type UnitCard } from './card-schema.ts';

export {
  COLOURS,
  FIRST_UNIT_NUMBER,
  LAST_NUMBER,
  MOST_ABILITIES,
  MOST_ICONS,
  MOST_SPELLS,
  roleOf,
  type Colour,
  type ColourCard,
  type UnitCard,
} from './card-schema.ts';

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

const MOST_SKILLS = 4;
export const MOST_POINTS = 100_000;

/** A name that leads nowhere costs nothing, and is reported elsewhere. */
export function costOf(
  { cards, qualities }: AttritionPack,
  unit: Pick<UnitEntry, 'card' | 'quality'>,
): number {
  const card = cards[unit.card];
  return (card?.colour === 'gold' ? card.cost : 0) + (qualities[unit.quality]?.cost ?? 0);
}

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
  cards: cardsSchema,
  ...theatreKeys,
  scenarios: byId(scenario),
});
