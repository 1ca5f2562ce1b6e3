import { z } from 'zod';
import { annotated } from '../../../content/annotations.ts';
import { mention } from '../../../content/validate.ts';
import { idSchema, objectTo, textSchema, whole, word } from '../../../content/values.ts';
import type { Text } from '../../../text/language.ts';
import { flaw } from '../pack/messages.ts';

const SPELL_TYPES = ['attack', 'debuff', 'buff', 'control'] as const;
export type SpellType = (typeof SPELL_TYPES)[number];

const KINDS = ['living', 'undead', 'artificial', 'animal'] as const;
export type Kind = (typeof KINDS)[number];

/** Terrain that a figure can stand in, so that conjuring it traps nobody. */
const CONJURED_KINDS = ['wood', 'scrub', 'rocks', 'marsh', 'river'] as const;
export type ConjuredKind = (typeof CONJURED_KINDS)[number];

export const MOST_POWER = 3;
export const SPELLS_IN_A_LIST = 6;

/** W16, W21: all that a spell can do. */
export const VERBS = [
  // Attack: a shot at Combat equal to power, plus `by`, that carries `rules`.
  'strike',
  // A buff if it helps and a debuff if it harms. A positive `by` is better; `offer` gives one of `rules`.
  'quality',
  'combat',
  'move',
  'give',
  'offer',
  'remove',
  // Debuff.
  'transfix',
  'knockDown',
  'poison',
  // Buff: `cure` clears a fall, Transfix and poison; `dispel` ends the enemy's spells.
  'cure',
  'dispel',
  // Control.
  'summon',
  'raise',
  'teleport',
  'push',
  'charm',
  'terrain',
  'weather',
] as const;
export type Verb = (typeof VERBS)[number];

export interface SpellEffect {
  /** As read it may be any word, so that `check` can name an effect of no type; in a checked pack it is a verb. */
  do: Verb;
  /** The strengths at which it applies: the target's failures for a debuff, and otherwise the power. */
  at: number[];
  by: number;
  rules: string[];
  /** What `summon` calls. */
  kind?: Kind | undefined;
  /** What `raise` makes of the slain. */
  figure?: string | undefined;
  terrain?: ConjuredKind | undefined;
}

export interface SpellEntry {
  name: Text;
  /** A line of colour. What the spell does is written from its effects. */
  summary?: Text | undefined;
  type: SpellType;
  effects: SpellEffect[];
  /** The only figures that it may target. */
  only?: Kind | undefined;
  /** The most targets, whatever the power. An attack always has one. */
  targets: number;
  /** Until the caster's next turn, so many times over. */
  lasts: number | 'battle';
  /** A figure that bears it cannot be its target again. */
  once: boolean;
  /** An attack that carries only one length of its stick. */
  oneStick: boolean;
}

/** W17: six spells, in the order of a die's faces. */
export interface ListEntry {
  name: Text;
  spells: string[];
}

/** A spell that is still running. */
export interface Lasting {
  spell: string;
  /** The caster's. */
  side: string;
  /** It ends when that side has started this many more turns; `null` is never. */
  turns: number | null;
}

/** A spell on a figure. Positive numbers are better. */
export interface Enchantment extends Lasting {
  quality: number;
  combat: number;
  /** In sticks. */
  move: number;
  /** Special rules. */
  given: string[];
  removed: string[];
  /** The figure fights for the caster. */
  charmed: boolean;
}

/** One value may stand for a list of one. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const list = z.array(item).max(8);
  const schema = z.preprocess((value) => (Array.isArray(value) ? (value as unknown[]) : [value]), list);
  return annotated(schema, { writtenAs: () => z.union([item, list]) });
}

const verb = idSchema.transform(
  (written) => VERBS.find((known) => known.toLowerCase() === written.toLowerCase()) ?? (written as Verb),
);

const effect = z.strictObject({
  do: annotated(verb, { writtenAs: () => z.enum(VERBS) }),
  at: listOf(whole(1, MOST_POWER)).default([1, 2, 3]),
  by: whole(-5, 5).default(0),
  rules: listOf(idSchema).default([]),
  kind: word(KINDS).optional(),
  figure: idSchema.optional(),
  terrain: word(CONJURED_KINDS).optional(),
});

const LONGEST = 20;
const duration = z.union([word(['battle']), whole(1, LONGEST)]);
const lasts = z
  .unknown()
  .transform(
    (value, context) =>
      duration.safeParse(value).data ??
      objectTo(context, flaw('badDuration', { found: mention(value), most: LONGEST })),
  );

export const spellSchema: z.ZodType<SpellEntry> = z.strictObject({
  name: textSchema,
  summary: textSchema.optional(),
  type: word(SPELL_TYPES),
  effects: z.array(effect).min(1).max(8),
  only: word(KINDS).optional(),
  targets: whole(1, MOST_POWER).default(MOST_POWER),
  lasts: annotated(lasts, { writtenAs: () => duration }).default(1),
  once: z.boolean().default(false),
  oneStick: z.boolean().default(false),
});

export const listSchema: z.ZodType<ListEntry> = z.strictObject({
  name: textSchema,
  spells: z.array(idSchema).min(SPELLS_IN_A_LIST).max(SPELLS_IN_A_LIST),
});

/** Whose figures a spell is cast on. */
export type Aim = 'enemy' | 'friend' | 'none';

export function aimOf(type: SpellType, effect: SpellEffect): Aim {
  if (type !== 'control') return type === 'buff' ? 'friend' : 'enemy';
  if (effect.do === 'teleport') return 'friend';
  return effect.do === 'push' || effect.do === 'charm' ? 'enemy' : 'none';
}
