import { z } from 'zod';
import { textSchema, whole } from '../content/values.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { overrideSchema } from '../engine/override.ts';
import type { Position } from '../engine/position.ts';
import { SAVE_FORMAT } from '../engine/record.ts';
import { seatsSchema } from './seats.ts';

const count = whole(0, Number.MAX_SAFE_INTEGER);
const checkpoint = z.object({ inputs: count, log: count, position: z.unknown() });
const asked = { side: z.string(), key: z.string() };
const faces = z.array(whole(1, 1000)).max(1000);

const input = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('answer'),
    ...asked,
    value: z.unknown(),
    delegated: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal('faces'), ...asked, value: faces }),
  z.object({ kind: z.literal('pick'), ...asked, value: count }),
  z.object({ kind: z.literal('resign'), side: z.string() }),
  z.object({ kind: z.literal('takeBack'), side: z.string() }),
  z.object({ kind: z.literal('override'), side: z.string(), value: overrideSchema }),
]);

const pool = z.looseObject({ dice: whole(0, 1000), sides: whole(1, 1000) });
const roll = z.looseObject({ kind: z.enum(['successes', 'total']), pools: z.array(pool).max(1000) });

const logEntry = z.object({
  event: z.looseObject({ type: z.string() }),
  inputs: count,
  only: z.string().optional(),
  reveals: z.literal(true).optional(),
  rolls: z.array(z.object({ ...asked, roll, faces })).optional(),
});

/** Enough to tell whether the rest can be read. */
export const saveHeadSchema = z.looseObject({
  format: z.literal(SAVE_FORMAT),
  version: count,
  system: z.string(),
  stateVersion: count,
});

/** What every save holds, whatever its system. */
export const saveBodySchema = z.object({
  setup: z.object({
    pack: z.looseObject({ settings: z.looseObject({}) }),
    scenario: z.string(),
    houseRules: z.array(textSchema),
  }),
  inputs: z.array(input),
  log: z.array(logEntry),
  checkpoints: z.array(checkpoint).min(1),
  current: checkpoint,
  fitsFrom: count,
  fault: z.string().optional(),
  seats: seatsSchema.optional(),
});

export function positionSchema({ stored }: System): z.ZodType<Position<SystemGame>> {
  const result = z.object({
    winner: z.string().nullable(),
    reason: z.string(),
    about: z.record(z.string(), z.union([z.string(), z.number(), textSchema])).optional(),
    rule: z.string().optional(),
  });
  return z.object({ state: stored.state, agenda: z.array(stored.step), result: result.nullable() });
}
