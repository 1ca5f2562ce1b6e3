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
import { byId, idSchema, idsSchema, lengthSchema, textSchema, whole, word } from '../../../content/values.ts';
import { fantasyLookSchema } from '../../../contract/look-schema.ts';
import type { FantasyLook } from '../../../contract/look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';

const RANKS = ['mage', 'commander', 'trooper'] as const;
export type Rank = (typeof RANKS)[number];

const AIMS = ['enemy', 'friend', 'self'] as const;
export type Aim = (typeof AIMS)[number];

export const VERBS = ['wound', 'strike', 'drain', 'heal', 'give', 'push', 'shift', 'summon'] as const;
export type Verb = (typeof VERBS)[number];

/** M2. Lengths are in inches. */
export interface FigureEntry {
  name: Text;
  faction: string;
  rank: Rank;
  move: number;
  attack: number;
  defence: number;
  life: number;
  /** 0 if it does not shoot. */
  range: number;
  cost: number;
  rules: string[];
  /** Only a mage has any. */
  powers: string[];
  /** The width of its round base. */
  base: number;
  look: FantasyLook;
}

export interface PowerEffect {
  do: Verb;
  /** Life, Attack, inches or figures, as the verb has it. */
  by: number;
  /** What `give` gives, until the mage's next turn. */
  rule?: string | undefined;
  /** What `summon` summons. */
  figure?: string | undefined;
}

/** M6. */
export interface PowerEntry {
  name: Text;
  summary?: Text | undefined;
  /** What two dice must reach. */
  need: number;
  target: Aim;
  range: number;
  /** It also falls on the target's friends within this. */
  radius: number;
  effects: PowerEffect[];
}

/** M7. */
export interface FactionEntry {
  name: Text;
  summary?: Text | undefined;
  /** The band that it fields, unless a scenario gives it another. */
  band: { figure: string; count: number }[];
}

export interface Posting {
  figure: string;
  /** Without one, it forms up in the middle of the zone. */
  at?: Spot | undefined;
}

export interface Army extends Side {
  faction: string;
  /** In place of the faction's usual band. */
  band?: Posting[] | undefined;
  zone: Spot[];
  facing: number;
}

export interface MagelordScenario extends Scenario {
  table: TableEntry;
  sides: Army[];
}

export interface MagelordPack extends Pack {
  abilities: Record<string, Ability<AbilityPoint, Condition>>;
  figures: Record<string, FigureEntry>;
  powers: Record<string, PowerEntry>;
  factions: Record<string, FactionEntry>;
  scenarios: Record<string, MagelordScenario>;
}

export const MOST = {
  move: 24,
  attack: 12,
  defence: 24,
  life: 20,
  range: 72,
  cost: 5000,
  rules: 6,
  powers: 6,
  need: 12,
  radius: 24,
  effects: 4,
  by: 12,
  figures: 40,
};

export const BASE = { least: 0.5, usual: 1.25, most: 4 };

const figure = z.strictObject({
  name: textSchema,
  faction: idSchema,
  rank: word(RANKS).default('trooper'),
  move: lengthSchema(INCH, 0, MOST.move),
  attack: whole(0, MOST.attack),
  defence: whole(2, MOST.defence),
  life: whole(1, MOST.life).default(1),
  range: lengthSchema(INCH, 0, MOST.range).default(0),
  cost: whole(1, MOST.cost),
  rules: idsSchema(MOST.rules),
  powers: idsSchema(MOST.powers),
  base: lengthSchema(INCH, BASE.least, BASE.most).default(BASE.usual),
  look: fantasyLookSchema,
});

const effect = z.strictObject({
  do: word(VERBS),
  by: whole(1, MOST.by).default(1),
  rule: idSchema.optional(),
  figure: idSchema.optional(),
});

const power = z.strictObject({
  name: textSchema,
  summary: textSchema.optional(),
  need: whole(2, MOST.need),
  target: word(AIMS).default('enemy'),
  range: lengthSchema(INCH, 0, MOST.range).default(12),
  radius: lengthSchema(INCH, 0, MOST.radius).default(0),
  effects: z.array(effect).min(1).max(MOST.effects),
});

const faction = z.strictObject({
  name: textSchema,
  summary: textSchema.optional(),
  band: z
    .array(z.strictObject({ figure: idSchema, count: whole(1, MOST.figures).default(1) }))
    .min(1)
    .max(MOST.figures),
});

const army = z.strictObject({
  ...sideShape,
  faction: idSchema,
  band: z
    .array(z.strictObject({ figure: idSchema, at: spotSchema(INCH).optional() }))
    .max(MOST.figures)
    .optional(),
  zone: outlineSchema(INCH, 3),
  facing: facingSchema,
});

const scenario = z.strictObject({
  ...scenarioShape(settings),
  table: tableSchema(INCH),
  sides: twoSides(army),
});

export const packSchema: z.ZodType<MagelordPack> = z.strictObject({
  ...packShape(settings, vocabulary),
  abilities: byId(abilitySchema(vocabulary, 1)),
  figures: byId(figure),
  powers: byId(power),
  factions: byId(faction),
  scenarios: byId(scenario),
});
