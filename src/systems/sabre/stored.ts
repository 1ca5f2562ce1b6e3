import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { anyPose, bySeat, count, flag, footprint, id, seat } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { FACES } from '../../field/contact.ts';
import { MOST } from './pack/schema.ts';
import type { Sabre } from './state.ts';
import { FATES, FORMATIONS, NERVES, ORDERS, PHASES, VOLLEYS } from './terms.ts';

const unit = z.object({
  id,
  slot: count,
  seat,
  ...anyPose,
  ...footprint,
  formation: z.enum(FORMATIONS),
  bases: whole(1, MOST.bases),
  wounds: count,
  pending: count,
  order: z.enum([...ORDERS, 'faceDown']).nullable(),
  nerve: z.enum(NERVES),
  points: whole(0, 4 * MOST.command),
  charge: z.object({ target: id, run: count, clear: flag }).nullable(),
  done: flag,
  moved: flag,
  shot: flag,
  fought: flag,
  tended: flag,
});

const secrets = z.object({
  orders: z.array(z.object({ unit: id, order: z.enum(ORDERS) })),
  lairs: z.array(z.object({ piece: id, ...anyPose })),
});

export const stored: Stored<Sabre> = {
  state: z.object({
    board: z.object({
      turn: count,
      phase: z.enum(PHASES),
      first: seat,
      units: z.array(unit),
      commanders: z.array(unit),
      awaited: z.array(id),
      lost: z.array(z.object({ slot: count, fate: z.enum(FATES), ...anyPose })),
      clashes: z.array(z.object({ attacker: id, defender: id, face: z.enum(FACES), obstacle: flag })),
      active: id.nullable(),
    }),
    secrets: bySeat(secrets),
  }),
  step: z.discriminatedUnion('name', [
    z.object({
      name: z.enum([
        'newTurn',
        'bid',
        'move',
        'charged',
        'combat',
        'closing',
        'melee',
        'secondMelee',
        'losses',
        'reorganise',
        'judge',
      ]),
    }),
    z.object({ name: z.enum(['deploy', 'hide', 'lead', 'orders', 'movement', 'choose']), seat }),
    z.object({ name: z.enum(['arrival', 'briefing']), unit: id }),
    z.object({ name: z.literal('volleys'), stage: z.enum(VOLLEYS) }),
    z.object({ name: z.literal('shoot'), unit: id, stage: z.enum(VOLLEYS) }),
  ]),
  migrations: {},
};
