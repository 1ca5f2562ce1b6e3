import { z } from 'zod';
import { whole } from '../../content/values.ts';
import type { Stored } from '../../contract/system.ts';
import type { Attrition } from './state.ts';

const count = whole(0, 1_000_000);
const cards = z.array(count);

const unit = z.object({
  id: z.string(),
  slot: count,
  side: z.string(),
  x: count,
  y: count,
  facing: whole(0, 359),
  width: count,
  depth: count,
  round: z.boolean(),
  counts: z.tuple([count, count, count]),
  seen: z.tuple([whole(0, 7), whole(0, 7)]),
  given: count,
  status: z.enum(['ready', 'done', 'shoot', 'melee']),
  moved: z.boolean(),
  charged: z.boolean(),
  behind: z.array(z.string()),
  carried: count,
  guarded: z.boolean().optional(),
});

const commanderSeen = z.object({ hand: count, deck: count, shown: cards, spent: cards });
const commander = z.object({ hand: cards, deck: cards, discards: cards });

export const stored: Stored<Attrition> = {
  state: z.object({
    board: z.object({
      turn: count,
      units: z.array(unit),
      lost: z.array(z.string()),
      active: z
        .object({
          unit: z.string(),
          movesMade: count,
          movesLeft: count,
          attacked: z.boolean(),
          momentum: z.boolean(),
          reach: count.optional(),
          forced: count.optional(),
          played: z.boolean().optional(),
          hidden: z.boolean().optional(),
        })
        .nullable(),
      commanders: z.tuple([commanderSeen, commanderSeen]),
      prize: z.object({ x: count, y: count, bearer: z.string().nullable() }).optional(),
      own: z.array(cards).optional(),
      shown: z.array(cards).optional(),
      frozen: z.array(z.object({ slot: count, card: count })).optional(),
      loans: z.array(z.object({ mage: count, slot: count, card: count })).optional(),
    }),
    hands: z.array(cards),
    commanders: z.tuple([commander, commander]),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['deploy', 'openingDraw', 'reinforce', 'newTurn', 'bid', 'act', 'endTurn']) }),
    z.object({ name: z.literal('choose'), side: z.string() }),
    z.object({ name: z.literal('momentum'), side: z.string(), after: z.string() }),
  ]),
  migrations: {},
};
