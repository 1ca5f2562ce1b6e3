import { z } from 'zod';
import { whole } from '../../content/values.ts';
import { body, bySeat, count, flag, id, seat } from '../../contract/stored.ts';
import type { Stored } from '../../contract/system.ts';
import { JOKER } from '../../dice/playing-cards.ts';
import { FORMATIONS } from './formations.ts';
import { MOST_DIVISIONS } from './pack/schema.ts';
import type { Charge } from './state.ts';

const dice = whole(1, 1000);
const division = whole(1, MOST_DIVISIONS);
const card = whole(0, JOKER);
const cards = z.array(card);

const unit = z.object({
  id,
  slot: count,
  seat,
  ...body,
  formation: z.enum(FORMATIONS),
  fatigue: count,
  activations: count,
  reacted: flag,
  shaken: flag,
});

const warrant = { unit: id, dice, last: flag, reaction: flag };
const bags = bySeat(z.object({ blue: whole(0, 1000), red: whole(0, 1000) }));
const piles = z.object({ deck: count, hands: bySeat(count), buried: bySeat(count), shown: cards });

const command = z.discriminatedUnion('system', [
  z.object({
    system: z.literal('bag'),
    focus: bySeat(division.nullable()),
    bags,
    discards: bags,
    previous: id.nullable(),
    followers: z.array(id),
    red: flag,
    idle: whole(0, 2),
  }),
  z.object({
    system: z.literal('divisions'),
    piles,
    sizes: bySeat(count),
    initiative: seat.nullable(),
    current: division.nullable(),
    done: bySeat(z.array(division)),
    passes: whole(0, 2),
  }),
  z.object({ system: z.literal('suits'), piles, turned: card.nullable(), kept: bySeat(cards) }),
  z.object({ system: z.literal('hand'), piles, played: flag, stoodDown: bySeat(flag) }),
]);

export const stored: Stored<Charge> = {
  state: z.object({
    board: z.object({
      turn: count,
      screened: flag,
      playing: seat,
      units: z.array(unit),
      lost: z.array(z.object({ slot: count, fate: z.enum(['destroyed', 'routed']), cutOff: flag })),
      active: z.object({ ...warrant, moves: count, hemmed: flag, reformed: flag }).nullable(),
      held: z.array(z.object({ unit: id, target: id })),
      armies: bySeat(z.object({ pool: whole(0, 10_000), bloodied: flag, caught: count })),
      command,
    }),
    cards: z.object({ deck: cards, hands: bySeat(cards), buried: bySeat(cards) }),
  }),
  step: z.discriminatedUnion('name', [
    z.object({ name: z.enum(['deploy', 'takeCommand', 'newTurn', 'command', 'act', 'endPhase', 'endTurn']) }),
    z.object({ name: z.literal('deployDivision'), seat, division }),
    z.object({ name: z.literal('react'), units: z.array(id) }),
    z.object({ name: z.literal('activate'), warrant: z.object(warrant) }),
  ]),
  migrations: {},
};
