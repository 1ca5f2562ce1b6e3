import { expect } from 'vitest';
import { readPack } from '../../content/assemble.ts';
import { defaultSettings } from '../../content/settings.ts';
import { plainSource } from '../../content/source.ts';
import { umpiredRules } from '../../contract/intervene.ts';
import { sidesOf } from '../../dice/chance.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import { diskFiles } from '../../node/disk.ts';
import { Catalogue } from '../../systems/catalogue.ts';

// What every system's `testing/stage.ts` is built from.

export const catalogue = new Catalogue(diskFiles());

/** Makes poses from lengths in a system's unit. */
export const posesIn =
  (unit) =>
  (x, y, facing = 0) => ({ x: Math.round(x * unit), y: Math.round(y * unit), facing });

export const patch = (kind, left, top, right, bottom) => ({
  kind,
  area: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
});

/** Makes square pieces of terrain about their centres, of a usual size unless they give one. */
export const squaresOf =
  (usual) =>
  (kind, x, y, size = usual) =>
    patch(kind, x - size / 2, y - size / 2, x + size / 2, y + size / 2);

export const plainSide = (id) => ({ id, name: id, colour: '#000000' });

/** Gives what `check` says of a pack with some entries added. */
export const complaintsAbout = (format, pack) => (added) => {
  try {
    readPack(format, [plainSource('shipped', pack, []), plainSource('added', added, [])]);
    return [];
  } catch (error) {
    return error.problems.map(({ message }) => message.en);
  }
};

/** A pack's scenario `test`. */
export const setupFor = (pack) => ({ pack, scenario: 'test', houseRules: [] });

/**
 * An engagement on a table 100 units square. `forces` holds each side's units by id, and each is of a kind of its
 * own: `divide` says what of it is that `kind`, and what its `posting`. The first side faces north.
 */
export function engagement({ format }, shipped, forces, divide, { settings, terrain = [], objectives = [] }) {
  const units = {};
  const sides = Object.entries(forces).map(([side, force], seat) => ({
    ...plainSide(side),
    units: Object.entries(force).map(([id, { at, facing = 180 * seat, state: _, ...given }]) => {
      const { kind, posting } = divide(given);
      units[id] = { name: id, ...kind };
      return { id, unit: id, at, facing, ...posting };
    }),
  }));
  const table = { width: 100, depth: 100, terrain };
  const test = { name: 'Test', table, objectives: objectives.map((at) => ({ name: 'Hill', at })), sides };
  const own = format.schema.parse({ system: shipped.system, name: 'Test', units, scenarios: { test } });
  return setupFor({
    ...shipped,
    units: own.units,
    scenarios: own.scenarios,
    settings: { ...defaultSettings(format.settings), ...settings },
  });
}

/** A battle that starts from a position. Both sides type in their rolls, and `dice` makes the secret draws. */
export function battleFrom(system, setup, content, position, dice = { below: () => 0 }) {
  const current = { inputs: 0, log: 0, position };
  const record = { setup, inputs: [], log: [], checkpoints: [current], current, fitsFrom: 0 };
  return new Battle(umpiredRules(system), record, { content, dice, realDice: system.rules.sides(content) });
}

/** A refusal as "reason rule". */
export const cited = (refusal) => refusal && `${refusal.reason} ${refusal.rule}`;

/** Gives a system's own ways of playing a battle in a test those that every system has. */
export function scripted(system, battle, game) {
  const { content } = battle;
  return Object.setPrototypeOf(game, {
    battle,
    content,
    get question() {
      return battle.questions[0];
    },
    get board() {
      return battle.state.board ?? battle.state;
    },
    /** Those of a type, or else all, as a side or else a spectator sees them. */
    events: (type, side = null) =>
      battle
        .log(side)
        .map(({ event }) => event)
        .filter((event) => !type || event.type === type),
    last: (type) => game.events(type).at(-1),
    /** Each must be accepted, and leave a sound battle. */
    answer(...values) {
      for (const value of values) {
        expect(battle.answer(game.question.side, value)).toBeNull();
        expect(battle.fault).toBeNull();
        expect(system.invariants(content, battle.save().current.position.state)).toEqual([]);
      }
      return game;
    },
    /** Types in the roll that is asked for, with so many dice on one face and the rest on another. */
    showing(count, face, other) {
      const dice = sidesOf(game.question.roll);
      expect(dice.length).toBeGreaterThanOrEqual(count);
      return game.answer(dice.map((_, die) => (die < count ? face : other)));
    },
    /** What the captain would answer. */
    advice: () => battle.consult(game.question, { bot: system.bots.captain, random: seededRandom(1) }),
    /** A piece's counters in umpire mode, with their values, by key. */
    counters(piece) {
      const counters = system.umpiring.counters(content, battle.view(game.question.side), piece);
      return Object.fromEntries(counters.map(({ key, value }) => [key, value]));
    },
    /** Why the umpire may not change a piece's counter; or `null`, once it is changed. */
    overrule: (piece, counter, value) =>
      battle.override(game.question.side, { type: 'set', holder: { piece }, counter, value }),
  });
}
