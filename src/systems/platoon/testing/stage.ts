import { expect } from 'vitest';
import { readPack } from '../../../content/assemble.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { plainSource } from '../../../content/source.ts';
import { Battle } from '../../../engine/battle.ts';
import { startPosition } from '../../../engine/position.ts';
import { INCH, inches } from '../../../field/length.ts';
import { diskFiles } from '../../../node/disk.ts';
import { Catalogue } from '../../catalogue.ts';
import { format } from '../pack/format.ts';
import { invariants } from '../invariants.ts';
import { packSchema } from '../pack/schema.ts';
import { rules } from '../rules.ts';
import { bagOf, findUnit } from '../state.ts';

export const catalogue = new Catalogue(diskFiles());
export const { pack: shipped } = await catalogue.loadPack('platoon');

/** Every length in a test is in inches. */
export const to = (x, y, facing = 0) => ({ x: inches(x), y: inches(y), facing });

export const square = (kind, x, y, size = 8) => ({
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

export const TANK = { role: 'vehicle', armour: 9, arms: undefined, weapons: ['mediumGun'] };
export const LORRY = { role: 'vehicle', armour: 6, drive: 'wheeled', seats: 12, arms: undefined };
export const crewOf = (weapon) => ({ role: 'team', men: 3, arms: undefined, weapons: [weapon] });

function packFor(forces, { settings = {}, terrain = [], objectives = [] }) {
  const kind = ([id, { at: _at, facing: _facing, aboard: _aboard, state: _state, ...entry }]) => [
    id,
    { name: id, list: 'british', cost: 100, men: 6, arms: 'rifle', ...entry },
  ];
  const side = ([id, units], seat) => ({
    id,
    name: id,
    colour: '#000000',
    units: Object.entries(units).map(([unit, { at, facing = 180 * seat, aboard }]) => ({
      id: unit,
      unit,
      at,
      facing,
      aboard,
    })),
  });
  const table = { width: 100, depth: 100, terrain };
  const test = {
    name: 'Test',
    table,
    objectives: objectives.map((at) => ({ name: 'Hill', at })),
    sides: Object.entries(forces).map(side),
  };
  const units = Object.fromEntries(Object.values(forces).flatMap((force) => Object.entries(force).map(kind)));
  const own = packSchema.parse({ system: 'platoon', name: 'Test', units, scenarios: { test } });
  return {
    ...shipped,
    units: own.units,
    scenarios: own.scenarios,
    settings: { ...defaultSettings(format.settings), ...settings },
  };
}

/**
 * A small battle on a table 100″ square, in its first turn. Units are six regular riflemen, 4.2″ across, unless they
 * say otherwise, and start in any `state` that they give. Blue faces north. Each side has a sentry in a corner, with
 * no order, so that the turn outlasts the test. Blue's dice are drawn while it has any, and all rolls are typed in.
 */
export function stage({ blue = {}, red = {}, turn = 1, ...scenario }) {
  const forces = {
    blue: { ...blue, blueSentry: { at: [3, 97] } },
    red: { ...red, redSentry: { at: [97, 3] } },
  };
  const setup = { pack: packFor(forces, scenario), scenario: 'test', houseRules: [] };
  const content = rules.prepare(setup);
  const position = startPosition(rules, content);
  position.state.turn = turn;
  position.agenda = [{ name: 'draw' }];
  for (const [id, { state }] of Object.entries({ ...blue, ...red }))
    Object.assign(findUnit(position.state, id), state);
  const current = { inputs: 0, log: 0, position };
  const record = { setup, inputs: [], log: [], checkpoints: [current], current, fitsFrom: 0 };
  const battle = new Battle(rules, record, { content, dice: { below: () => 0 }, realDice: ['blue', 'red'] });

  const game = {
    battle,
    content,
    get question() {
      return battle.questions[0];
    },
    get board() {
      return battle.state;
    },
    get bag() {
      return bagOf(battle.state);
    },
    /** The dice that are being asked for, as "6 on 4". */
    get dice() {
      const [{ dice, need }] = game.question.roll.pools;
      return need ? `${dice} on ${need}` : `${dice}`;
    },
    unit: (id) => findUnit(game.board, id),
    at: (id) => [game.unit(id).x, game.unit(id).y].map((length) => Math.round((10 * length) / INCH) / 10),
    fate: (id) => game.board.lost.find(({ slot }) => content.profiles[slot].id === id)?.fate,
    events: (type) =>
      battle
        .log(null)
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
    choose: (id) => (game.question.key === 'choose' ? game.answer(id) : game),
    order: (id, action, target = null, ...legs) => game.choose(id).answer({ legs, action, target }),
    /** Why an order would be refused, as "reason rule". */
    refusal(id, action, target = null, ...legs) {
      const refusal = rules.check(
        content,
        () => game.board,
        { kind: 'move', piece: id },
        { legs, action, target },
      );
      return refusal && `${refusal.reason} ${refusal.rule}`;
    },
    roll: (...faces) => game.answer(faces),
    /** Types in the roll that is asked for, with so many sixes and the rest ones. */
    sixes: (count) =>
      game.answer(
        Array.from({ length: game.question.roll.pools[0].dice }, (_, die) => (die < count ? 6 : 1)),
      ),
    /** Every unit that has no order goes Down. */
    idle() {
      const now = game.board.turn;
      while (game.board.turn === now && ['choose', 'order'].includes(game.question?.key))
        game.order(game.question.options?.[0], 'down');
      return game;
    },
  };
  return game;
}

/** Blue's `us` and red's `them`, so many inches apart if both are of the usual size. They have acted, and so cannot react. */
export function duel(apart, us = {}, them = {}, rest = {}) {
  return stage({
    ...rest,
    blue: { us: { at: [50, 54.2 + apart], ...us }, ...rest.blue },
    red: { them: { at: [50, 50], ...them, state: { order: 'fire', ...them.state } }, ...rest.red },
  });
}
