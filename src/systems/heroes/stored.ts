import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { bySeat, flag, id, signed } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { opportunitySchema } from './pack/schema.ts';
import type { Heroes } from './state.ts';
import { keysOf, LADDER, ORDERS, OUTCOMES, RANGES } from './terms.ts';

const count = whole(0, 1_000_000_000);
const skill = whole(...RANGES.skill);
const order = z.enum(keysOf(ORDERS));

const army = z.object({
  size: whole(0, RANGES.size[1]),
  morale: whole(0, LADDER.length - 1),
  artOfWar: skill,
  difficulty: count,
  walls: count,
  battered: count,
  supplies: count.nullable(),
  bonus: signed,
  denied: flag,
});

const hero = z.object({
  health: count,
  fullHealth: whole(...RANGES.health),
  sense: skill,
  modifier: signed,
  armour: flag,
  place: z.enum(['melee', 'rear']),
  covered: flag,
  carrying: flag,
  wounds: count,
  falls: count,
  experience: count,
  glory: count,
});

export const stored: Stored<Heroes> = {
  state: z.object({
    turn: count,
    unrested: count,
    armies: bySeat(army),
    party: z.array(hero),
    clash: z.object({ orders: bySeat(order), outcome: z.enum(keysOf(OUTCOMES)) }).nullable(),
    exploit: z
      .object({ opportunity: opportunitySchema, leader: count, friends: z.array(count), round: count })
      .nullable(),
    played: z.array(id),
  }),
  step: z.discriminatedUnion('name', [
    z.object({
      name: z.enum(['newTurn', 'orders', 'individual', 'heroic', 'opportunity', 'endTurn', 'placement']),
    }),
    z.object({ name: z.literal('damage'), asked: flag }),
    z.object({ name: z.literal('offer'), leader: count }),
  ]),
  migrations: {},
};
