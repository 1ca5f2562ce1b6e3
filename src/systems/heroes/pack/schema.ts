import { z } from 'zod';
import type { Vocabulary } from '../../../content/abilities.ts';
import {
  packShape,
  scenarioShape,
  sideShape,
  twoSides,
  type Pack,
  type Scenario,
  type Side,
} from '../../../content/pack.ts';
import { byId, flagSchema, idSchema, textSchema, whole, word } from '../../../content/values.ts';
import type { Text } from '../../../text/language.ts';
import { SETTINGS } from '../settings/index.ts';
import {
  EFFECTS,
  FIGURES,
  GENRES,
  keysOf,
  LADDER,
  ORDERS,
  RANGES,
  TEMPERS,
  TROOPS,
  type Effect,
  type Figure,
  type Genre,
  type Morale,
  type Order,
  type Temper,
  type Troops,
} from '../terms.ts';

export interface ArmyEntry extends Side {
  general?: Text | undefined;
  artOfWar?: number | undefined;
  temper: Temper;
  size: number;
  morale: Morale;
  difficulty?: number | undefined;
  tireless: boolean;
  /** What they add to Art of War. */
  walls: number;
  /** In days. An army with none given never goes hungry. */
  supplies?: number | undefined;
  troops: Troops;
}

export interface CharacterEntry {
  name: Text;
  sense: number;
  /** Hit points or wound levels, as the setting `health` has it. */
  health?: number | undefined;
  armour: boolean;
  figure?: Figure | undefined;
}

export interface Opportunity {
  name: Text;
  genre: Genre;
  /** To read aloud. */
  scene?: Text | undefined;
  objective: Text;
  /** For the game master alone. */
  opposition?: Text | undefined;
  score: number;
  rounds?: number | undefined;
  /** Taken from the characters' rolls in their own game. */
  burden: number;
  experience?: number | undefined;
  onSuccess: Effect;
  onFailure: Effect;
}

export interface HeroesScenario extends Scenario {
  /** The party fights for the first. */
  sides: ArmyEntry[];
  party: CharacterEntry[];
  opportunities: string[];
}

export interface Losses {
  winner: number;
  loser: number;
}

export interface HeroesPack extends Pack {
  opportunities: Record<string, Opportunity>;
  /** H2: changes to the table, by the winner's order and then the loser's. */
  losses: Partial<Record<Order, Partial<Record<Order, Losses>>>>;
  scenarios: Record<string, HeroesScenario>;
}

/** A character's talents belong to the group's own game. */
export const VOCABULARY: Vocabulary = { points: {}, conditions: {} };

export const opportunitySchema: z.ZodType<Opportunity> = z.strictObject({
  name: textSchema,
  genre: word(keysOf(GENRES)).default('any'),
  scene: textSchema.optional(),
  objective: textSchema,
  opposition: textSchema.optional(),
  score: whole(...RANGES.score),
  rounds: whole(...RANGES.rounds).optional(),
  burden: whole(...RANGES.burden).default(0),
  experience: whole(...RANGES.experience).optional(),
  onSuccess: word(keysOf(EFFECTS)).default('none'),
  onFailure: word(keysOf(EFFECTS)).default('none'),
});

export const USUAL_SIZE = 5;

const army: z.ZodType<ArmyEntry> = z.strictObject({
  ...sideShape,
  general: textSchema.optional(),
  artOfWar: whole(...RANGES.skill).optional(),
  temper: word(keysOf(TEMPERS)).default('steady'),
  size: whole(...RANGES.size).default(USUAL_SIZE),
  morale: word(LADDER.slice(1)).default('trained'),
  difficulty: whole(...RANGES.difficulty).optional(),
  tireless: flagSchema,
  walls: whole(...RANGES.walls).default(0),
  supplies: whole(...RANGES.supplies).optional(),
  troops: word(keysOf(TROOPS)).default('humans'),
});

const character: z.ZodType<CharacterEntry> = z.strictObject({
  name: textSchema,
  sense: whole(...RANGES.skill),
  health: whole(...RANGES.health).optional(),
  armour: flagSchema,
  figure: word(keysOf(FIGURES)).optional(),
});

const scenario = z.strictObject({
  ...scenarioShape(SETTINGS),
  sides: twoSides(army),
  party: z.array(character).min(RANGES.party[0]).max(RANGES.party[1]),
  opportunities: z.array(idSchema).max(RANGES.prepared[1]),
});

const order = z.enum(keysOf(ORDERS));
const steps = whole(0, RANGES.size[1]);

export const packSchema: z.ZodType<HeroesPack> = z.strictObject({
  ...packShape(SETTINGS, VOCABULARY),
  abilities: z.strictObject({}).default({}),
  opportunities: byId(opportunitySchema),
  losses: z
    .partialRecord(order, z.partialRecord(order, z.strictObject({ winner: steps, loser: steps })))
    .default({}),
  scenarios: byId(scenario),
});
