import { z } from 'zod';
import { anyPoint, anyPose, bySeat, count, flag, footprint, id, seat } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { ACTIONS, OCCASIONS } from './actions.ts';
import type { Fireteam } from './state.ts';

const action = z.enum([...ACTIONS, 'move']);
const lasting = { caster: count, activations: count };

const figure = z.object({
  id,
  slot: count,
  place: count,
  ...anyPose,
  ...footprint,
  moves: count,
  actions: count,
  mayCast: flag,
  moved: flag,
  reserved: count,
  alert: flag,
  reserve: count,
  readied: count,
  charged: count,
  suppression: count,
});

export const stored: Stored<Fireteam> = {
  state: z.object({
    turn: count,
    units: z.array(
      z.object({ id, slot: count, seat, figures: z.array(figure).min(1), led: flag, activated: flag }),
    ),
    lost: z.array(z.object({ slot: count, place: count, ...anyPoint, routed: flag })),
    ground: bySeat(count),
    next: seat,
    active: count.nullable(),
    order: z
      .object({
        action,
        aim: id.nullable(),
        target: count.nullable(),
        places: z.array(z.object({ piece: id, ...anyPose })),
        charge: flag,
      })
      .nullable(),
    offered: z.array(count),
    reacted: z.array(count).default([]),
    stirred: flag.default(false),
    reactions: z.array(z.object({ slot: count, action, target: count, occasion: z.enum(OCCASIONS) })),
    darkness: z.array(z.object({ ...lasting, ...anyPoint, radius: count })),
    links: z.array(z.object({ ...lasting, slot: count })),
  }),
  step: z.discriminatedUnion('name', [
    z.object({
      name: z.enum([
        'newTurn',
        'alternate',
        'choose',
        'order',
        'resolve',
        'advance',
        'act',
        'proceed',
        'endTurn',
      ]),
    }),
    z.object({ name: z.literal('deploy'), seat }),
    z.object({ name: z.literal('react'), moved: flag }),
    z.object({ name: z.literal('riposte'), slot: count }),
  ]),
  migrations: {},
};
