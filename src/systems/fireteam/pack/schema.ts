import { z } from 'zod';
import type { Ability } from '../../../content/abilities.ts';
import { annotated } from '../../../content/annotations.ts';
import {
  engagementSchema,
  forceShape,
  postingShape,
  type Engagement,
  type Force as AnyForce,
  type Posting as AnyPosting,
} from '../../../content/forces.ts';
import { packShape, sideShape, type Pack } from '../../../content/pack.ts';
import { mention } from '../../../content/validate.ts';
import {
  byId,
  flagSchema,
  idSchema,
  idsSchema,
  lengthSchema,
  objectTo,
  textSchema,
  whole,
  word,
} from '../../../content/values.ts';
import { fantasyLookSchema } from '../../../contract/look-schema.ts';
import { FANTASY_HEADS, type FantasyLook } from '../../../contract/look.ts';
import { GUN_NAMES, MODEL_NAMES, type Gun, type Model } from '../../../contract/outfit.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { MOST_DICE, poolText } from '../pools.ts';
import { settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint, type Condition } from '../vocabulary.ts';
import { flaw } from './messages.ts';

const EFFECTS = ['bolt', 'darkness', 'link'] as const;
const BASES = ['small', 'large', 'huge'] as const;
const STANCES = ['reserve', 'alert'] as const;

/** Lengths are in inches, and pools are written `3k2`. */
export interface WeaponEntry {
  name: Text;
  attack: string;
  /** Nought for a melee weapon. */
  range: number;
  /** F14: of its template. */
  radius: number;
  /** F13. */
  bulk: number;
  /** F14. */
  suppressing: boolean;
  gun?: Gun | undefined;
}

/** F4. */
export interface PowerEntry {
  name: Text;
  effect: (typeof EFFECTS)[number];
  /** For a bolt. */
  attack?: string | undefined;
  range: number;
  radius: number;
  /** F11: the points that it must be charged with. */
  charge: number;
}

/** A kind of unit. A number that it leaves out is a trooper's, from the settings. */
export interface UnitEntry {
  name: Text;
  army: string;
  cost: number;
  /** The first is the leader. */
  figures: number;
  move?: number | undefined;
  movementPoints?: number | undefined;
  actionPoints?: number | undefined;
  defence?: string | undefined;
  mental?: string | undefined;
  leaderMental?: string | undefined;
  /** A figure uses the first that can reach its target. */
  weapons: string[];
  /** The leader's, if they differ. */
  leaderWeapons: string[];
  /** One trooper carries it, ahead of the others. */
  specialWeapon?: string | undefined;
  /** The leader's. */
  power?: string | undefined;
  abilities: string[];
  base: (typeof BASES)[number];
  look: FantasyLook;
  leaderHead?: FantasyLook['head'] | undefined;
  model?: Model | undefined;
}

/** Its leader stands `at` its place, with the others in a line ahead. */
export interface Posting extends AnyPosting {
  /** It has already been activated when the battle opens, and has done this. */
  starts?: (typeof STANCES)[number] | undefined;
}

export interface Force extends AnyForce<Posting> {
  /** Without one, it may take any unit. */
  army?: string | undefined;
}

export type FireteamScenario = Engagement<Force>;

export interface FireteamPack extends Pack {
  abilities: Record<string, Ability<AbilityPoint, Condition>>;
  weapons: Record<string, WeaponEntry>;
  powers: Record<string, PowerEntry>;
  armies: Record<string, { name: Text }>;
  units: Record<string, UnitEntry>;
  scenarios: Record<string, FireteamScenario>;
}

export const MOST = {
  units: 20,
  figures: 9,
  weapons: 3,
  abilities: 6,
  range: 120,
  radius: 6,
  bulk: 4,
  move: 24,
  points: 8,
  cost: 5000,
};

const POOL = /^\s*(\d+)\s*[kK]\s*(\d+)\s*$/;

/** F1. */
const pool = annotated(
  z.preprocess((value, context) => {
    const [dice = 0, keep = 0] =
      POOL.exec(typeof value === 'string' ? value : '')
        ?.slice(1)
        .map(Number) ?? [];
    if (keep >= 1 && keep <= dice && dice <= MOST_DICE) return poolText({ dice, keep });
    return objectTo(context, flaw('badPool', { found: mention(value), most: MOST_DICE }));
  }, z.string()),
  { writtenAs: () => z.string().regex(POOL) },
);

const radius = lengthSchema(INCH, 0, MOST.radius).default(0);
const weapons = idsSchema(MOST.weapons);

const weapon = z.strictObject({
  name: textSchema,
  attack: pool,
  range: lengthSchema(INCH, 0, MOST.range).default(0),
  radius,
  bulk: whole(0, MOST.bulk).default(0),
  suppressing: flagSchema,
  gun: word(Object.keys(GUN_NAMES) as Gun[]).optional(),
});

const power = z.strictObject({
  name: textSchema,
  effect: word(EFFECTS),
  attack: pool.optional(),
  range: lengthSchema(INCH, 1, MOST.range),
  radius,
  charge: whole(0, MOST.bulk).default(0),
});

const unit = z.strictObject({
  name: textSchema,
  army: idSchema,
  cost: whole(0, MOST.cost),
  figures: whole(1, MOST.figures).default(1),
  move: lengthSchema(INCH, 0, MOST.move).optional(),
  movementPoints: whole(0, MOST.points).optional(),
  actionPoints: whole(1, MOST.points).optional(),
  defence: pool.optional(),
  mental: pool.optional(),
  leaderMental: pool.optional(),
  weapons,
  leaderWeapons: weapons,
  specialWeapon: idSchema.optional(),
  power: idSchema.optional(),
  abilities: idsSchema(MOST.abilities),
  base: word(BASES).default('small'),
  look: fantasyLookSchema,
  leaderHead: word(FANTASY_HEADS).optional(),
  model: word(Object.keys(MODEL_NAMES) as Model[]).optional(),
});

const posting = z.strictObject({
  ...postingShape(INCH),
  starts: word(STANCES).optional(),
});

const force = z.strictObject({
  ...sideShape,
  army: idSchema.optional(),
  ...forceShape(INCH, posting, MOST.units),
});

export const packSchema: z.ZodType<FireteamPack> = z.strictObject({
  ...packShape(settings, vocabulary),
  weapons: byId(weapon),
  powers: byId(power),
  armies: byId(z.strictObject({ name: textSchema })),
  units: byId(unit),
  scenarios: byId(engagementSchema(INCH, settings, force)),
});
