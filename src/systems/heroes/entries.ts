import { z } from 'zod';
import type { Phase } from './events.ts';
import { opportunitySchema } from './pack/schema.ts';
import { COMMANDS, keysOf, LADDER, OUTCOMES, RANGES, type Range } from './terms.ts';

function within([least, most]: Range): z.ZodNumber {
  return z.number().int().min(least).max(most);
}

export const LONGEST_NOTE = 500;

const hero = within([0, RANGES.party[1] - 1]);
const camp = z.union([z.literal(0), z.literal(1)]);
const command = z.enum(keysOf(COMMANDS));

/** A number for some of the characters, or for either general, by their place in the list. */
const numbers = z.record(z.string().regex(/^(0|[1-9]\d?)$/), z.number());
export type Numbers = Readonly<Partial<Record<number, number>>>;

/** The numbers that an override may set. */
export const HERO_NUMBERS = {
  health: [0, RANGES.health[1]],
  fullHealth: RANGES.health,
  sense: RANGES.skill,
  modifier: RANGES.modifier,
  experience: RANGES.experience,
  glory: RANGES.experience,
} as const satisfies Record<string, Range>;

export const ARMY_NUMBERS = {
  size: [0, RANGES.size[1]],
  artOfWar: RANGES.skill,
  bonus: RANGES.modifier,
  difficulty: RANGES.difficulty,
  walls: RANGES.walls,
} as const satisfies Record<string, Range>;

export const UNRESTED: Range = [0, 100];

function shapeOf<Field extends string>(ranges: Readonly<Record<Field, Range>>): Record<Field, z.ZodNumber> {
  const fields = keysOf(ranges).map((field) => [field, within(ranges[field])]);
  return Object.fromEntries(fields) as Record<Field, z.ZodNumber>;
}

const heroChanges = z.strictObject({
  ...shapeOf(HERO_NUMBERS),
  armour: z.boolean(),
  place: z.enum(['melee', 'rear']),
});

const armyChanges = z.strictObject({
  ...shapeOf(ARMY_NUMBERS),
  morale: within([0, LADDER.length - 1]),
  supplies: within(RANGES.supplies).nullable(),
  denied: z.boolean(),
});

const battleChanges = z.strictObject({ outcome: z.enum(keysOf(OUTCOMES)), unrested: within(UNRESTED) });

const rolling = { called: numbers.optional() };

/** What the game master enters at each phase. All that is left out goes to the dice, or to the computer. */
const phaseEntries = [
  z.strictObject({
    type: z.literal('orders'),
    commands: z.tuple([command.nullable(), command.nullable()]).optional(),
    ...rolling,
  }),
  z.strictObject({
    type: z.literal('individual'),
    /** Those in the rear who do something other than heal. */
    busy: z.array(hero).optional(),
    /** Stop before the damage is rolled. */
    pause: z.boolean().optional(),
    ...rolling,
  }),
  z.strictObject({ type: z.literal('damage'), ...rolling }),
  z.strictObject({
    type: z.literal('heroic'),
    /** For one who is down, the friend who carries them. */
    carriers: numbers.optional(),
    ...rolling,
  }),
  z.strictObject({
    type: z.literal('offer'),
    /** One of the pack's, or one written on the spot. */
    opportunity: z.union([z.string(), opportunitySchema]),
    leader: hero.optional(),
    friends: z.array(hero).optional(),
  }),
  z.strictObject({ type: z.literal('round'), round: within(RANGES.rounds) }),
  z.strictObject({
    type: z.literal('opportunity'),
    success: z.boolean().optional(),
    wounds: numbers.optional(),
  }),
  z.strictObject({ type: z.literal('placement'), moving: z.array(hero).optional(), ...rolling }),
] as const;

/** What the game master may enter at any phase. */
const overrides = [
  z.strictObject({ type: z.literal('hero'), hero, set: heroChanges.partial() }),
  z.strictObject({ type: z.literal('army'), army: camp, set: armyChanges.partial() }),
  z.strictObject({ type: z.literal('battle'), set: battleChanges.partial() }),
  z.strictObject({ type: z.literal('note'), text: z.string().regex(/\S/).max(LONGEST_NOTE) }),
  z.strictObject({ type: z.literal('grant'), hero }),
  z.strictObject({ type: z.literal('skip') }),
  z.strictObject({ type: z.literal('end'), winner: camp.nullable() }),
] as const;

export const entrySchema = z.discriminatedUnion('type', [...phaseEntries, ...overrides]);

export type Entry = z.infer<typeof entrySchema>;
export type Override = z.infer<(typeof overrides)[number]>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
export type PhaseEntry<At extends Phase> = EntryOf<At extends 'opportunity' ? At | 'round' : At>;

export function belongsTo<At extends Phase>(entry: Entry, phase: At): entry is PhaseEntry<At> {
  return entry.type === phase || (entry.type === 'round' && phase === 'opportunity');
}

const OVERRIDES = new Set<string>(overrides.map(({ shape }) => shape.type.value));

export function isOverride(entry: Entry): entry is Override {
  return OVERRIDES.has(entry.type);
}
