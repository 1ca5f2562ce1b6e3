import { expect } from 'vitest';
import { readPack } from '../../../content/assemble.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { plainSource } from '../../../content/source.ts';
import { seededRandom } from '../../../dice/random.ts';
import { Battle } from '../../../engine/battle.ts';
import { startPosition } from '../../../engine/position.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { diskFiles } from '../../../node/disk.ts';
import { Catalogue } from '../../catalogue.ts';
import { captain } from '../bots/captain.ts';
import { format } from '../pack/format.ts';
import { invariants } from '../invariants.ts';
import { packSchema } from '../pack/schema.ts';
import { rules } from '../rules.ts';
import { findPiece } from '../state.ts';

export const catalogue = new Catalogue(diskFiles());
export const { pack: shipped } = await catalogue.loadPack('sabre');

/** Every length in a test is in centimetres. */
export const to = (x, y, facing = 0) => ({ x: x * CENTIMETRE, y: y * CENTIMETRE, facing });

export const square = (kind, x, y, size = 10) => ({
  kind,
  area: [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([right, down]) => [x + (right * size) / 2, y + (down * size) / 2]),
});

/** What `check` says of the shipped lists with some entries added. */
export function complaints(added) {
  try {
    readPack(format, [
      plainSource('shipped', { ...shipped, scenarios: {} }, []),
      plainSource('added', added, []),
    ]);
    return [];
  } catch (error) {
    return error.problems.map(({ message }) => message.en);
  }
}

export const FOOT = { role: 'foot', look: 'musketeer' };
export const MUSKETS = { ...FOOT, weapon: 'musket' };
export const DEPUTY = { role: 'deputy', command: 2 };

function packFor(forces, { settings = {}, terrain = [], objectives = [] }) {
  const kind = ([
    id,
    { at: _at, facing: _facing, order: _order, arrives: _arrives, state: _state, ...entry },
  ]) => [id, { name: id, list: 'polish', cost: 90, ...entry }];
  const side = ([id, units], seat) => ({
    id,
    name: id,
    colour: '#000000',
    units: Object.entries(units).map(([unit, { at, facing = 180 * seat, order, arrives }]) => ({
      id: unit,
      unit,
      at,
      facing,
      order,
      arrives,
    })),
  });
  const test = {
    name: 'Test',
    table: { width: 100, depth: 100, terrain },
    objectives: objectives.map((at) => ({ name: 'Well', at })),
    sides: Object.entries(forces).map(side),
  };
  const units = Object.fromEntries(Object.values(forces).flatMap((force) => Object.entries(force).map(kind)));
  const own = packSchema.parse({ system: 'sabre', name: 'Test', units, scenarios: { test } });
  return {
    ...shipped,
    units: own.units,
    scenarios: own.scenarios,
    settings: { ...defaultSettings(format.settings), rearrange: false, ...settings },
  };
}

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
  const setup = { pack: packFor(forces, scenario), scenario: 'test', houseRules: [] };
  const content = rules.prepare(setup);
  const position = startPosition(rules, content);
  for (const [id, { state }] of Object.entries({ ...blue, ...red }))
    if (state) Object.assign(findPiece(position.state.board, id), state);
  const current = { inputs: 0, log: 0, position };
  const record = { setup, inputs: [], log: [], checkpoints: [current], current, fitsFrom: 0 };
  const battle = new Battle(rules, record, { content, dice: { below: () => 0 }, realDice: ['blue', 'red'] });

  const game = {
    battle,
    content,
    setup,
    get question() {
      return battle.questions[0];
    },
    get board() {
      return battle.state.board;
    },
    /** The dice that are being asked for, as "hit 6 on 4". */
    get dice() {
      const [{ dice, need }] = game.question.roll.pools;
      return `${game.question.key} ${dice} on ${need}`;
    },
    unit: (id) => findPiece(game.board, id),
    at: (id) => [game.unit(id).x, game.unit(id).y].map((length) => Math.round(length / CENTIMETRE)),
    fate: (id) => game.board.lost.find(({ slot }) => content.profiles[slot].id === id)?.fate,
    events: (type, side = null) =>
      battle
        .log(side)
        .map(({ event }) => event)
        .filter((event) => event.type === type),
    last: (type) => game.events(type).at(-1),
    answer(...values) {
      for (const value of values) {
        expect(battle.answer(game.question.side, value)).toBeNull();
        expect(battle.fault).toBeNull();
        expect(invariants(content, battle.save().current.position.state)).toEqual([]);
      }
      return game;
    },
    /** Why an answer would be refused, as "reason rule". */
    refusal(answer) {
      const refusal = rules.check(content, () => battle.view(game.question.side), game.question, answer);
      return refusal && `${refusal.reason} ${refusal.rule}`;
    },
    /** Types in each roll in turn, with so many ones and the rest tens. */
    succeed(...counts) {
      for (const count of counts)
        game.answer(
          Array.from({ length: game.question.roll.pools[0].dice }, (_, die) => (die < count ? 1 : 10)),
        );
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
    /** What the captain would answer. */
    advice: () => battle.consult(game.question, { bot: captain, random: seededRandom(1) }),
  };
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
