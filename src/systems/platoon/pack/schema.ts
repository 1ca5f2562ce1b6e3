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
import { spotSchema } from '../../../content/table.ts';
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
import {
  FIREARMS,
  ORDNANCE_NAMES,
  UNIFORMS,
  VEHICLE_NAMES,
  type Firearm,
  type Ordnance,
  type Uniform,
  type Vehicle,
} from '../../../contract/modern-look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';

const EXPERIENCES = ['recruit', 'regular', 'veteran'] as const;
const ROLES = ['squad', 'officer', 'team', 'gun', 'vehicle'] as const;
const DRIVES = ['tracked', 'wheeled'] as const;
const BLASTS = ['light', 'medium', 'heavy', 'massive'] as const;
const METHODS = ['direct', 'indirect', 'either', 'flame'] as const;
export const MODEL_NAMES = { ...ORDNANCE_NAMES, ...VEHICLE_NAMES };

/** P9. Lengths are in inches. */
export interface WeaponEntry {
  name: Text;
  range: number;
  /** For indirect fire. */
  leastRange: number;
  shots: number;
  penetration: number;
  /** Its high explosive. With a penetration too, it keeps solid shot for armour. */
  blast?: (typeof BLASTS)[number] | undefined;
  fire: (typeof METHODS)[number];
  /** The men who serve it, and so fire nothing else. */
  crew: number;
  /** P3: men cannot fire it on an Advance. */
  fixed: boolean;
  /** P3: it takes no penalty on an Advance. */
  handy: boolean;
  look: Firearm;
}

/** P1. */
export interface ListEntry {
  name: Text;
  uniform: Uniform;
  /** It may also take the units of this list. */
  builtOn?: string | undefined;
}

/** A kind of unit. */
export interface UnitEntry {
  name: Text;
  list: string;
  role: (typeof ROLES)[number];
  experience: (typeof EXPERIENCES)[number];
  cost: number;
  men: number;
  /** What each man carries who serves no other weapon. */
  arms?: string | undefined;
  /** One of each. The first is the last to be lost. */
  weapons: string[];
  /** P5: what it adds to morale. */
  leadership: number;
  abilities: string[];
  /** P8: a vehicle's damage value. */
  armour?: number | undefined;
  drive?: (typeof DRIVES)[number] | undefined;
  /** P10: the men that it carries. */
  seats: number;
  /** Its weapons fire only ahead. */
  turretless: boolean;
  model?: Ordnance | Vehicle | undefined;
}

export interface Posting extends AnyPosting {
  /** The id of the transport that it starts in, wherever `at` may be. */
  aboard?: string | undefined;
}

export interface Force extends AnyForce<Posting> {
  /** Without one, it may take any unit. */
  list?: string | undefined;
}

export type PlatoonScenario = Engagement<Force>;

export interface PlatoonPack extends Pack {
  abilities: Record<string, Ability<AbilityPoint, Condition>>;
  weapons: Record<string, WeaponEntry>;
  lists: Record<string, ListEntry>;
  units: Record<string, UnitEntry>;
  scenarios: Record<string, PlatoonScenario>;
}

export const MOST = {
  units: 40,
  men: 20,
  weapons: 6,
  abilities: 6,
  range: 240,
  shots: 12,
  penetration: 12,
  crew: 6,
  leadership: 4,
  armour: 12,
  seats: 40,
  cost: 5000,
};

const weapon = z.strictObject({
  name: textSchema,
  range: lengthSchema(INCH, 1, MOST.range),
  leastRange: lengthSchema(INCH, 0, MOST.range).default(0),
  shots: whole(1, MOST.shots).default(1),
  penetration: whole(0, MOST.penetration).default(0),
  blast: word(BLASTS).optional(),
  fire: word(METHODS).default('direct'),
  crew: whole(1, MOST.crew).default(1),
  fixed: flagSchema,
  handy: flagSchema,
  look: word(FIREARMS).default('rifle'),
});

const list = z.strictObject({
  name: textSchema,
  uniform: word(UNIFORMS).default('american'),
  builtOn: idSchema.optional(),
});

const unit = z.strictObject({
  name: textSchema,
  list: idSchema,
  role: word(ROLES).default('squad'),
  experience: word(EXPERIENCES).default('regular'),
  cost: whole(0, MOST.cost),
  men: whole(1, MOST.men).default(1),
  arms: idSchema.optional(),
  weapons: idsSchema(MOST.weapons),
  leadership: whole(0, MOST.leadership).default(0),
  abilities: idsSchema(MOST.abilities),
  armour: whole(2, MOST.armour).optional(),
  drive: word(DRIVES).optional(),
  seats: whole(0, MOST.seats).default(0),
  turretless: flagSchema,
  model: word(Object.keys(MODEL_NAMES) as (Ordnance | Vehicle)[]).optional(),
});

const posting = z.strictObject({
  ...postingShape(INCH),
  at: spotSchema(INCH).default([0, 0]),
  aboard: idSchema.optional(),
});

const force = z.strictObject({
  ...sideShape,
  list: idSchema.optional(),
  ...forceShape(INCH, posting, MOST.units),
});

export const packSchema: z.ZodType<PlatoonPack> = z.strictObject({
  ...packShape(settings, vocabulary),
  weapons: byId(weapon),
  lists: byId(list),
  units: byId(unit),
  scenarios: byId(engagementSchema(INCH, settings, force)),
});
