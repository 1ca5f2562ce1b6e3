import {
  battleFrom,
  catalogue,
  cited,
  complaintsAbout,
  engagement,
  posesIn,
  scripted,
  squaresOf,
} from '../../../battery/testing/stage.ts';
import { startPosition } from '../../../engine/position.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { sabre } from '../index.ts';
import { format } from '../pack/format.ts';
import { rules } from '../rules.ts';
import { findPiece } from '../state.ts';
export const { pack: shipped } = await catalogue.loadPack('sabre');

/** Every length in a test is in centimetres. */
export const to = posesIn(CENTIMETRE);

export const square = squaresOf(10);

/** What `check` says of the shipped lists with some entries added. */
export const complaints = complaintsAbout(format, { ...shipped, scenarios: {} });

export const FOOT = { role: 'foot', look: 'musketeer' };
export const MUSKETS = { ...FOOT, weapon: 'musket' };
export const DEPUTY = { role: 'deputy', command: 2 };

const divide = ({ order, arrives, ...kind }) => ({
  kind: { list: 'polish', cost: 90, ...kind },
  posting: { order, arrives },
});

/**
 * A small battle, with blue facing north and red south. Units are three bases of horse in close order, 12 cm by 4, with
 * Skill 4, no Armour, Morale 6 and one die, unless they say otherwise, and start in any `state` that they give. Each
 * side has a chief with 4 points, and a dear sentry in a corner so that it does not break. All rolls are typed in.
 */
export function stage({ blue = {}, red = {}, ...scenario }) {
  const chief = { role: 'chief', command: 4, cost: 0 };
  const sentry = { cost: 900, bases: 1, order: 'defend' };
  const forces = {
    blue: { blueChief: { ...chief, at: [50, 90] }, blueSentry: { ...sentry, at: [3, 97] }, ...blue },
    red: { redChief: { ...chief, at: [50, 10] }, redSentry: { ...sentry, at: [97, 3] }, ...red },
  };
  const settings = { rearrange: false, ...scenario.settings };
  const setup = engagement(sabre, shipped, forces, divide, { ...scenario, settings });
  const content = rules.prepare(setup);
  const position = startPosition(rules, content);
  for (const [id, { state }] of Object.entries({ ...blue, ...red }))
    if (state) Object.assign(findPiece(position.state.board, id), state);
  const battle = battleFrom(sabre, setup, content, position);

  const game = scripted(sabre, battle, {
    setup,
    /** The dice that are being asked for, as "hit 6 on 4". */
    get dice() {
      const [{ dice, need }] = game.question.roll.pools;
      return `${game.question.key} ${dice} on ${need}`;
    },
    unit: (id) => findPiece(game.board, id),
    at: (id) => [game.unit(id).x, game.unit(id).y].map((length) => Math.round(length / CENTIMETRE)),
    fate: (id) => game.board.lost.find(({ slot }) => content.profiles[slot].id === id)?.fate,
    /** Why an answer would be refused, as "reason rule". */
    refusal(answer) {
      return cited(rules.check(content, () => battle.view(game.question.side), game.question, answer));
    },
    /** Types in each roll in turn, with so many ones and the rest tens. */
    succeed(...counts) {
      for (const count of counts) game.showing(count, 1, 10);
      return game;
    },
    /** Nobody bids, and blue goes first. */
    begin: () => game.answer(0, 0, [10], [1], 'first'),
    gifts: (commands) => Object.entries(commands).map(([piece, thing]) => ({ thing, piece })),
    give: (commands = {}) => game.answer(game.gifts(commands)),
    /** On to blue's movement, with the orders as they stand. */
    toMovement: () => game.begin().give().give(),
    /** Both sides stand still, if they have yet to move. */
    toCombat() {
      if (game.question.key === 'bid') game.toMovement();
      const { turn } = game.board;
      while (game.question?.key === 'choose' && game.board.turn === turn) game.answer(null);
      return game;
    },
    pick: (id) => (game.question.key === 'choose' ? game.answer(id) : game),
    move: (id, ...legs) => game.pick(id).answer({ legs, action: 'move', target: null }),
    why: (id, ...legs) => game.pick(id).refusal({ legs, action: 'move', target: null }),
    charge: (id, target) => game.pick(id).answer({ legs: [], action: 'charge', target }),
    whyNotCharge: (id, target) => game.pick(id).refusal({ legs: [], action: 'charge', target }),
  });
  return game;
}

/** Blue's `us`, on Charge, and red's `them` at [50, 40], so far apart if both are one rank of horse. */
export function duel(apart, us = {}, them = {}, rest = {}) {
  return stage({
    ...rest,
    blue: { us: { at: [50, 44 + apart], order: 'charge', ...us }, ...rest.blue },
    red: { them: { at: [50, 40], ...them }, ...rest.red },
  });
}

/** The same, charged home and about to roll. */
export function clash(...sides) {
  return duel(...sides)
    .toMovement()
    .charge('us', 'them')
    .toCombat();
}
