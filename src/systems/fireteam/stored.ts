import { z } from 'zod';
import { whole } from '../../content/values.ts';
import type { Stored } from '../../contract/system.ts';
import { ACTIONS, OCCASIONS } from './actions.ts';
import type { Fireteam } from './state.ts';

const count = whole(0, 1_000_000);
const length = whole(-10_000_000, 10_000_000);
const id = z.string().max(100);
const flag = z.boolean();
const seat = z.literal([0, 1]);
const point = { x: length, y: length };
const pose = { ...point, facing: whole(0, 359) };
const action = z.enum([...ACTIONS, 'move']);
const lasting = { caster: count, activations: count };

const figure = z.object({
  id,
  slot: count,
  place: count,
  ...pose,
  width: count,
  depth: count,
  round: flag,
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
    lost: z.array(z.object({ slot: count, place: count, ...point, routed: flag })),
    ground: z.tuple([count, count]),
    next: seat,
    active: count.nullable(),
    order: z
      .object({
        action,
        aim: id.nullable(),
        target: count.nullable(),
        places: z.array(z.object({ piece: id, ...pose })),
        charge: flag,
      })
      .nullable(),
    offered: z.array(count),
    reacted: z.array(count).default([]),
    stirred: flag.default(false),
    reactions: z.array(z.object({ slot: count, action, target: count, occasion: z.enum(OCCASIONS) })),
    darkness: z.array(z.object({ ...lasting, ...point, radius: count })),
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
