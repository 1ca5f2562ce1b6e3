import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { body, bySeat, count, flag, id, point } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import type { Warband } from './state.ts';

const change = whole(-100, 100);
const ids = z.array(id);
const lasting = { spell: id, side: id, turns: count.nullable() };

const enchantment = z.object({
  ...lasting,
  quality: change,
  combat: change,
  move: change,
  given: ids,
  removed: ids,
  charmed: flag,
});

const figure = z.object({
  id,
  profile: count,
  side: id,
  owner: id,
  ...body,
  summoned: flag,
  ready: flag,
  fallen: flag,
  transfixed: flag,
  poisoned: flag,
  wounds: count,
  reserve: count,
  spells: ids,
  enchantments: z.array(enchantment),
});

const casualty = z.object({
  id,
  profile: count,
  owner: id,
  summoned: flag,
  ...point,
  fate: z.enum(['killed', 'gruesome', 'fled', 'raised']),
});

const activation = z.object({
  figure: id,
  actions: count,
  moves: count,
  free: flag,
  attacked: flag,
  cast: flag,
  charging: flag,
  ambush: flag,
});

const terrain = z.object({
  kind: id,
  shape: z.literal('area'),
  points: z.array(z.object(point)).min(3),
  rough: flag,
  impassable: flag,
  blocksSight: flag,
  high: flag,
  cover: z.enum(['none', 'light', 'heavy']),
  bounds: z.object({ left: count, top: count, right: count, bottom: count }),
});

const band = z.object({ pool: count, shaken: flag });

export const stored: Stored<Warband> = {
  state: z.object({
    board: z.object({
      turn: count,
      first: id,
      playing: id,
      turnover: flag,
      figures: z.array(figure),
      lost: z.array(casualty),
      active: activation.nullable(),
      bands: bySeat(band),
      weather: id.nullable(),
      conjured: z.array(z.object({ ...lasting, terrain })),
    }),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['initiative', 'choose', 'act', 'endTurn']) }),
    z.object({ name: z.enum(['deploy', 'newTurn']), side: id }),
    z.object({ name: z.enum(['study', 'activate']), figure: id }),
    z.object({ name: z.literal('takeUp'), activation }),
    z.object({
      name: z.literal('order'),
      order: z.enum(['group', 'regroup', 'volley']),
      leader: id,
      target: id.nullable(),
    }),
    z.object({
      name: z.literal('morale'),
      cause: z.enum(['gruesome', 'leader', 'half', 'terror', 'bargain']),
      figures: ids,
    }),
  ]),
  migrations: {},
};
