import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { body, bySeat, count, flag, id, point } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import type { Attrition } from './state.ts';

const cards = z.array(count);

const unit = z.object({
  id: id,
  slot: count,
  side: id,
  ...body,
  counts: z.tuple([count, count, count]),
  seen: bySeat(whole(0, 7)),
  given: count,
  status: z.enum(['ready', 'done', 'shoot', 'melee']),
  moved: flag,
  charged: flag,
  behind: z.array(id),
  carried: count,
  guarded: flag.optional(),
});

const commanderSeen = z.object({ hand: count, deck: count, shown: cards, spent: cards });
const commander = z.object({ hand: cards, deck: cards, discards: cards });

export const stored: Stored<Attrition> = {
  state: z.object({
    board: z.object({
      turn: count,
      units: z.array(unit),
      lost: z.array(id),
      active: z
        .object({
          unit: id,
          movesMade: count,
          movesLeft: count,
          attacked: flag,
          momentum: flag,
          reach: count.optional(),
          forced: count.optional(),
          played: flag.optional(),
          hidden: flag.optional(),
        })
        .nullable(),
      commanders: bySeat(commanderSeen),
      prize: z.object({ ...point, bearer: id.nullable() }).optional(),
      own: z.array(cards).optional(),
      shown: z.array(cards).optional(),
      frozen: z.array(z.object({ slot: count, card: count })).optional(),
      loans: z.array(z.object({ mage: count, slot: count, card: count })).optional(),
    }),
    hands: z.array(cards),
    commanders: bySeat(commander),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['deploy', 'openingDraw', 'reinforce', 'newTurn', 'bid', 'act', 'endTurn']) }),
    z.object({ name: z.literal('choose'), side: id }),
    z.object({ name: z.literal('momentum'), side: id, after: id }),
  ]),
  migrations: {},
};
