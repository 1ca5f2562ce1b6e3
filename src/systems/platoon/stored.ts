import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { ORDER_SIGNS } from '../../contract/modern-look.ts';
import { anyPose, bearing, count, flag, footprint, id, seat } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { LEGS } from './movement.ts';
import { MOST } from './pack/schema.ts';
import type { Platoon } from './state.ts';
import { FATES } from './terms.ts';

const unit = z.object({
  id,
  slot: count,
  seat,
  ...anyPose,
  ...footprint,
  men: whole(1, MOST.men),
  pins: count,
  order: z.enum(ORDER_SIGNS).nullable(),
  immobilised: flag,
  aboard: id.nullable(),
  ranging: z.object({ target: id, rounds: count }).nullable(),
  traverse: bearing,
});

export const stored: Stored<Platoon> = {
  state: z.object({
    turn: count,
    units: z.array(unit).min(1),
    lost: z.array(z.object({ slot: count, fate: z.enum(FATES), ...anyPose })),
    drawn: seat.nullable(),
    run: z.object({ seat, length: count, opening: flag }),
    active: id.nullable(),
    moving: z
      .object({
        unit: id,
        pace: z.enum(['advance', 'run']),
        path: z.array(z.object(anyPose)).max(LEGS),
        target: id.nullable(),
      })
      .nullable(),
    aimed: z.object({ shooter: id, manner: z.enum(['fire', 'advance', 'ambush', 'defence']) }).nullable(),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['newTurn', 'draw', 'choose', 'order', 'move', 'endTurn']) }),
    z.object({ name: z.enum(['deploy', 'keep']), seat }),
  ]),
  migrations: {},
};
