import { z } from 'zod';
import { LONGEST_EXPRESSION } from '../dice/notation/syntax.ts';
import type { Rolled } from '../dice/rolled.ts';
import type { Pose } from '../field/point.ts';
import type { Text } from '../text/language.ts';
import type { Refusal } from './refusal.ts';

export const LONGEST_NOTE = 500;
/** Of one roll, re-rolls and explosions included. Each is kept in the save and drawn in the log. */
export const MOST_THROWN = 1000;

/** What has counters: a piece, or a side. */
export type Holder = { piece: string } | { side: string };

export type CounterValue = number | boolean | string;

/** An override that changes the position. It is made between two actions. */
export type Intervention =
  | { type: 'move'; piece: string; to: Pose }
  | { type: 'remove'; piece: string }
  /** `seed` settles what the change leaves to chance, such as which unseen card goes. */
  | { type: 'set'; holder: Holder; counter: string; value: CounterValue; seed?: number | undefined }
  | { type: 'next'; side: string; piece?: string | undefined };

/** An override that only adds to the log. It can be made at any question. */
export type Aside =
  | { type: 'roll'; notation: string; faces?: number[] | undefined }
  | { type: 'note'; text: string };

/** What a player does as umpire, whatever the rules say. The battle supplies `seed` and missing `faces`. */
export type Override = Intervention | Aside;

/** Overrides in the log. They carry their names, so that they read without the position that they changed. */
export type OverrideEvent =
  | { type: 'engine.moved'; side: string; piece: string; name: Text; to: Pose; length: number; unit: Text }
  | { type: 'engine.turned'; side: string; piece: string; name: Text; to: Pose; degrees: number }
  | { type: 'engine.removed'; side: string; piece: string; name: Text }
  | {
      type: 'engine.set';
      side: string;
      name: Text;
      counter: Text;
      from: Reading;
      to: Reading;
      card?: true;
      secret?: true;
    }
  | { type: 'engine.setInSecret'; side: string; name: Text }
  | { type: 'engine.next'; side: string; name: Text }
  | ({ type: 'engine.threw'; notation: string } & Pick<Rolled, 'meaning' | 'value' | 'pools' | 'warnings'>)
  | { type: 'engine.noted'; text: string };

/** A counter's value, as it is read out. */
export type Reading = number | boolean | Text;

/** What an intervention adds to the log, for everyone or for one side. */
export interface Told {
  event: OverrideEvent;
  only?: string;
}

/** Controls, and the marks that would turn the writing of a whole line round. */
const NOT_TEXT = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

export function oneLine(text: string): string {
  return text.replace(NOT_TEXT, ' ').trim();
}

const id = z.string().max(200);
const coordinate = z.int().min(-1_000_000).max(1_000_000);

export const overrideSchema: z.ZodType<Override> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    piece: id,
    to: z.object({ x: coordinate, y: coordinate, facing: z.int().min(0).max(359) }),
  }),
  z.object({ type: z.literal('remove'), piece: id }),
  z.object({
    type: z.literal('set'),
    holder: z.union([z.object({ piece: id }), z.object({ side: id })]),
    counter: id,
    value: z.union([z.int(), z.boolean(), id]),
    seed: z.int().min(0).optional(),
  }),
  z.object({ type: z.literal('next'), side: id, piece: id.optional() }),
  z.object({
    type: z.literal('roll'),
    notation: z.string().overwrite(oneLine).max(LONGEST_EXPRESSION),
    faces: z.array(z.int()).max(MOST_THROWN).optional(),
  }),
  z.object({ type: z.literal('note'), text: z.string().overwrite(oneLine).min(1).max(LONGEST_NOTE) }),
]);

export function isAside(override: Override): override is Aside {
  return override.type === 'roll' || override.type === 'note';
}

/** The last guard, for what a system's own hooks let through. The battery reports each time that it is needed. */
export function unplayable(cause: unknown): Refusal {
  return {
    reason: 'umpire.unplayable',
    about: { cause: cause instanceof Error ? cause.message : String(cause) },
  };
}
