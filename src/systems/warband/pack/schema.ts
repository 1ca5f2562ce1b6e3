import { z } from 'zod';
import { effectsSchema, type Ability } from '../../../content/abilities.ts';
import { annotated } from '../../../content/annotations.ts';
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
import {
  byId,
  flagSchema,
  idSchema,
  idsSchema,
  lengthSchema,
  textSchema,
  whole,
  word,
} from '../../../content/values.ts';
import { fantasyLookSchema } from '../../../contract/look-schema.ts';
import { WEATHER_LOOKS, type FantasyLook } from '../../../contract/look.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { listSchema, MOST_POWER, spellSchema, type ListEntry, type SpellEntry } from '../magic/spell.ts';
import { settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';

/** W10. */
export interface SpecialRule extends Ability<AbilityPoint, Condition> {
  cost: number;
  personality: boolean;
  /** W13: from 1 to 3 for a caster, and otherwise 0. */
  level: number;
  /** The spells that it gives. A figure that is no caster pays for them in actions, and declares nothing. */
  spells: string[];
  /** W17: under reloaded magic it draws its spells from a list instead. */
  studies: boolean;
}

/** W1. */
export interface FigureEntry {
  name: Text;
  quality: number;
  combat: number;
  rules: string[];
  /** In points, in place of what the formula gives. */
  cost?: number | undefined;
  /** The width of its round base, in centimetres. */
  base: number;
  /** W20: a spell may summon it. */
  summoned: boolean;
  look: FantasyLook;
}

export interface BandMember {
  figure: string;
  count: number;
  /** W17: a caster's list, if it is not left to the player; or else its two spells, if they are not left to the dice. */
  list?: string | undefined;
  spells?: string[] | undefined;
}

export interface BandEntry {
  name: Text;
  summary?: Text | undefined;
  figures: BandMember[];
  /** W20: points paid for summoning. */
  pool: number;
}

export interface Army extends Side {
  band: string;
  zone: Spot[];
  /** Toward the enemy. Its figures flee the other way. */
  facing: number;
  /** Where its figures stand, in the band's order. Any others form up in the middle of the zone. */
  at: Spot[];
}

/** W20: its effects are on every figure. */
export interface WeatherEntry extends Ability<AbilityPoint, Condition> {
  roll: number;
  look?: (typeof WEATHER_LOOKS)[number] | undefined;
}

export interface WarbandScenario extends Scenario {
  table: TableEntry;
  objectives: ObjectiveEntry[];
  /** A weather's id, or `roll`. */
  weather?: string | undefined;
  sides: Army[];
}

export interface WarbandPack extends Pack {
  abilities: Record<string, SpecialRule>;
  figures: Record<string, FigureEntry>;
  bands: Record<string, BandEntry>;
  spells: Record<string, SpellEntry>;
  lists: Record<string, ListEntry>;
  weather: Record<string, WeatherEntry>;
  scenarios: Record<string, WarbandScenario>;
}

const MOST_OF_A_KIND = 40;

const effects = effectsSchema(vocabulary, 1).default([]);

const specialRule = z.strictObject({
  name: textSchema,
  cost: whole(-100, 100),
  personality: flagSchema,
  effects,
  level: whole(0, MOST_POWER).default(0),
  spells: idsSchema(6),
  studies: flagSchema,
});

/** `4` or `4+`. */
const quality = z.preprocess(
  (value) => (typeof value === 'string' ? value.replace(/\+\s*$/, '') : value),
  whole(2, 6),
);

const figure = z.strictObject({
  name: textSchema,
  quality: annotated(quality, { writtenAs: () => z.union([whole(2, 6), z.string().regex(/^[2-6]\+$/)]) }),
  combat: whole(0, 6),
  rules: idsSchema(8),
  cost: whole(1, 1000).optional(),
  base: lengthSchema(CENTIMETRE, 1.5, 8).default(2.5),
  summoned: flagSchema,
  look: fantasyLookSchema,
});

const member = z.strictObject({
  figure: idSchema,
  count: whole(1, MOST_OF_A_KIND).default(1),
  list: idSchema.optional(),
  spells: z.array(idSchema).min(1).max(2).optional(),
});

const band = z.strictObject({
  name: textSchema,
  summary: textSchema.optional(),
  figures: z.array(member).min(1).max(MOST_OF_A_KIND),
  pool: whole(0, 1000).default(0),
});

const weather = z.strictObject({
  name: textSchema,
  roll: whole(1, 6),
  look: word(WEATHER_LOOKS).optional(),
  effects,
});

const army = z.strictObject({
  ...sideShape,
  band: idSchema,
  zone: outlineSchema(CENTIMETRE, 3),
  facing: facingSchema,
  at: z.array(spotSchema(CENTIMETRE)).default([]),
});

const scenario = z.strictObject({
  ...scenarioShape(settings),
  table: tableSchema(CENTIMETRE),
  objectives: objectivesSchema(CENTIMETRE),
  weather: idSchema.optional(),
  sides: twoSides(army),
});

export const packSchema: z.ZodType<WarbandPack> = z.strictObject({
  ...packShape(settings, vocabulary),
  abilities: byId(specialRule),
  figures: byId(figure),
  bands: byId(band),
  spells: byId(spellSchema),
  lists: byId(listSchema),
  weather: byId(weather),
  scenarios: byId(scenario),
});
