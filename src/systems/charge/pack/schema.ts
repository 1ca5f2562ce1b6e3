import { z } from 'zod';
import { abilitySchema, type Ability } from '../../../content/abilities.ts';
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
  outlineSchema,
  spotSchema,
  tableSchema,
  type Spot,
  type TableEntry,
} from '../../../content/table.ts';
import { byId, flagSchema, idSchema, idsSchema, textSchema, whole, word } from '../../../content/values.ts';
import { fantasyLookSchema } from '../../../contract/look-schema.ts';
import type { FantasyLook } from '../../../contract/look.ts';
import type { Text } from '../../../text/language.ts';
import { FORMATIONS, STEP, type Formation, type Preferences } from '../formations.ts';
import { settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';

/** C2. */
export interface TroopEntry extends Preferences {
  name: Text;
  /** From 2 to 4; lower is better. */
  value: number;
  /** C12: from 3 to 10; lower is better. */
  manoeuvre: number;
  /** C21. */
  morale: number;

  attributes: string[];
  cost: number;
  look: FantasyLook;
}

export interface UnitEntry {
  troop: string;
  /** Counted from 1. */
  division: number;
  at: Spot;
  facing?: number | undefined;
  formation?: Formation | undefined;
  /** If no unit has the general, the first does. */
  general: boolean;
}

export interface ArmyEntry extends Side {
  /** C5: the quality of its command. */
  reds: number;
  /** Toward the enemy. Its units flee the other way. */
  facing: number;
  /** Without one, it cannot be rearranged. */
  zone?: Spot[] | undefined;
  /** Their names, in order. One with no name goes by its number. */
  divisions: Text[];
  units: UnitEntry[];
}

export interface ChargeScenario extends Scenario {
  table: TableEntry;
  sides: ArmyEntry[];
}

export interface ChargePack extends Pack {
  abilities: Record<string, Ability<AbilityPoint, Condition>>;
  troops: Record<string, TroopEntry>;
  scenarios: Record<string, ChargeScenario>;
}

export const MOST_DIVISIONS = 8;
export const MOST_UNITS = 60;
export const MOST_REDS = 20;

const troop = z.strictObject({
  name: textSchema,
  value: whole(2, 4),
  manoeuvre: whole(3, 10).default(5),
  morale: whole(1, 20).default(4),
  formation: word(FORMATIONS).default('close'),
  alsoPrefers: word([...FORMATIONS, 'all']).optional(),
  attributes: idsSchema(6),
  cost: whole(0, 1000).default(10),
  look: fantasyLookSchema,
});

const unit = z.strictObject({
  troop: idSchema,
  division: whole(1, MOST_DIVISIONS).default(1),
  at: spotSchema(STEP),
  facing: facingSchema.optional(),
  formation: word(FORMATIONS).optional(),
  general: flagSchema,
});

const army = z.strictObject({
  ...sideShape,
  reds: whole(0, MOST_REDS).default(4),
  facing: facingSchema,
  zone: outlineSchema(STEP, 3).optional(),
  divisions: z.array(textSchema).max(MOST_DIVISIONS).default([]),
  units: z.array(unit).min(1).max(MOST_UNITS),
});

const scenario = z.strictObject({
  ...scenarioShape(settings),
  table: tableSchema(STEP),
  sides: twoSides(army),
});

export const packSchema: z.ZodType<ChargePack> = z.strictObject({
  ...packShape(settings, vocabulary),
  abilities: byId(abilitySchema(vocabulary, 1)),
  troops: byId(troop),
  scenarios: byId(scenario),
});
