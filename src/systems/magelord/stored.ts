import { z } from 'zod';
import { body, count, flag, id, point, seat } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { GAITS, PHASES, type Magelord } from './state.ts';

const figure = z.object({
  id,
  profile: count,
  seat,
  ...body,
  life: count,
  summoned: flag,
  astray: flag,
  gait: z.enum(GAITS),
  ready: flag,
  attacked: flag,
  quarry: id.nullable(),
  charms: z.array(z.object({ rule: id, power: id, seat })),
});

export const stored: Stored<Magelord> = {
  state: z.object({
    turn: count,
    first: seat,
    playing: seat,
    phase: z.enum(PHASES),
    active: id.nullable(),
    tries: count,
    figures: z.array(figure),
    lost: z.array(z.object({ id, profile: count, seat, summoned: flag, ...point })),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['rollOff', 'command', 'choose', 'move', 'attack', 'allAttack', 'endPhase']) }),
    z.object({ name: z.literal('deploy'), seat }),
  ]),
  migrations: {},
};
