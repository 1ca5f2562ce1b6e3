import { z } from 'zod';
import type { Ability } from '../../../content/abilities.ts';
import {
  engagementSchema,
  forceShape,
  postingShape,
  type Engagement,
  type Force as AnyForce,
  type Posting as AnyPosting,
} from '../../../content/forces.ts';
import { packShape, sideShape, type Pack } from '../../../content/pack.ts';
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
import { DRESS_NAMES, type Dress } from '../../../contract/baroque-look.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { settings } from '../settings/index.ts';
import { ARRIVALS, FORMATIONS, ORDERS, type Arrival, type Formation, type Order } from '../terms.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';

const ROLES = ['horse', 'foot', 'chief', 'deputy'] as const;
export const EDGES = ['north', 'east', 'south', 'west'] as const;

/** B10. Ranges are in centimetres. */
export interface WeaponEntry {
  name: Text;
  short: number;
  long: number;
  /** Added to Skill. */
  aim: number;
  /** Taken from the target's Armour. */
  pierce: number;
  /** Taken from Skill if the unit has moved. */
  unwieldy: number;
  /** B7: it may be fired in a charge. */
  onTheCharge: boolean;
  /** It shoots over other units. */
  overhead: boolean;
}

/** A kind of unit, or of commander. */
export interface UnitEntry {
  name: Text;
  list: string;
  role: (typeof ROLES)[number];
  cost: number;
  look: Dress;
  bases: number;
  /** Bases to a rank. */
  files: number;
  skill: number;
  armour: number;
  morale: number;
  /** B8, B10: dice for each base. */
  melee: number;
  shooting: number;
  weapon?: string | undefined;
  impetus: number;
  /** B6: with `either`, it deploys in close order unless its scenario says otherwise. */
  formation: Formation | 'either';
  /** B2: a commander's points. */
  command: number;
  abilities: string[];
}

/** For a unit that arrives later, `at` is where it will appear. That is a secret. */
export interface Posting extends AnyPosting {
  formation?: Formation | undefined;
  /** B5: it starts under this order, face up. */
  order?: Order | undefined;
  arrives?: Arrival | undefined;
}

export interface Force extends AnyForce<Posting> {
  /** Without one, it may take any unit. */
  list?: string | undefined;
  /** Its own edge of the table. The first side's is the south and the second's the north, unless they say. */
  edge?: (typeof EDGES)[number] | undefined;
}

export type SabreScenario = Engagement<Force>;

export interface SabrePack extends Pack {
  abilities: Record<string, Ability<AbilityPoint, Condition>>;
  weapons: Record<string, WeaponEntry>;
  lists: Record<string, { name: Text }>;
  units: Record<string, UnitEntry>;
  scenarios: Record<string, SabreScenario>;
}

export const MOST = {
  units: 24,
  bases: 12,
  files: 6,
  value: 10,
  dice: 3,
  impetus: 4,
  command: 8,
  modifier: 5,
  range: 150,
  abilities: 6,
  cost: 5000,
};

const weapon = z.strictObject({
  name: textSchema,
  short: lengthSchema(CENTIMETRE, 1, MOST.range),
  long: lengthSchema(CENTIMETRE, 1, MOST.range),
  aim: whole(-MOST.modifier, MOST.modifier).default(0),
  pierce: whole(-MOST.modifier, MOST.modifier).default(0),
  unwieldy: whole(0, MOST.modifier).default(0),
  onTheCharge: flagSchema,
  overhead: flagSchema,
});

const unit = z.strictObject({
  name: textSchema,
  list: idSchema,
  role: word(ROLES).default('horse'),
  cost: whole(0, MOST.cost),
  look: word(Object.keys(DRESS_NAMES) as Dress[]).default('pancerny'),
  bases: whole(1, MOST.bases).default(3),
  files: whole(1, MOST.files).default(3),
  skill: whole(1, MOST.value).default(4),
  armour: whole(0, MOST.value).default(0),
  morale: whole(1, MOST.value).default(6),
  melee: whole(1, MOST.dice).default(1),
  shooting: whole(1, MOST.dice).default(1),
  weapon: idSchema.optional(),
  impetus: whole(0, MOST.impetus).default(0),
  formation: word([...FORMATIONS, 'either']).default('close'),
  command: whole(0, MOST.command).default(0),
  abilities: idsSchema(MOST.abilities),
});

const posting = z.strictObject({
  ...postingShape(CENTIMETRE),
  formation: word(FORMATIONS).optional(),
  order: word(ORDERS).optional(),
  arrives: word(ARRIVALS).optional(),
});

const force = z.strictObject({
  ...sideShape,
  list: idSchema.optional(),
  edge: word(EDGES).optional(),
  ...forceShape(CENTIMETRE, posting, MOST.units),
});

export const packSchema: z.ZodType<SabrePack> = z.strictObject({
  ...packShape(settings, vocabulary),
  weapons: byId(weapon),
  lists: byId(z.strictObject({ name: textSchema })),
  units: byId(unit),
  scenarios: byId(engagementSchema(CENTIMETRE, settings, force)),
});
