import { expect } from 'vitest';
import { readPack } from '../../../content/assemble.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { plainSource } from '../../../content/source.ts';
import { Voice } from '../../../contract/voice.ts';
import { seededRandom } from '../../../dice/random.ts';
import { Battle } from '../../../engine/battle.ts';
import { checkAnswer } from '../../../engine/check.ts';
import { BotDesk } from '../../../engine/player.ts';
import { inches } from '../../../field/length.ts';
import { diskFiles } from '../../../node/disk.ts';
import { Catalogue } from '../../catalogue.ts';
import { format } from '../pack/format.ts';
import { fireteam } from '../index.ts';
import { invariants } from '../invariants.ts';
import { answerOf, March } from '../routes.ts';
import { packSchema } from '../pack/schema.ts';
import { poolText } from '../pools.ts';
import { rules } from '../rules.ts';
import { findFigure, unitAt, unitOf } from '../state.ts';

export const catalogue = new Catalogue(diskFiles());
export const { pack: shipped } = await catalogue.loadPack('fireteam');

export const square = (kind, x, y, size = 8) => ({
  kind,
  area: [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([right, down]) => [x + (right * size) / 2, y + (down * size) / 2]),
});

/** What `check` says of the shipped armies with some entries added. */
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

/** A battle in which all dice are typed in. Every length in a test is in inches. */
export function play(setup) {
  const content = rules.prepare(setup);
  const battle = Battle.start(rules, setup, { content, dice: seededRandom(1), realDice: content.sides });
  const voice = new Voice(fireteam, setup, content, 'en');
  const placesOf = (moves) =>
    Object.entries(moves).map(([piece, [x, y]]) => ({ piece, x: inches(x), y: inches(y), facing: 0 }));
  const active = () => unitOf(game.board, game.question.piece);
  const game = {
    battle,
    content,
    voice,
    get question() {
      return battle.questions[0];
    },
    get board() {
      return battle.state;
    },
    /** The roll that is asked for, as "attack 3k2". */
    get dice() {
      const { key, roll } = game.question;
      return roll
        ? `${key} ${poolText({ dice: roll.pools[0].dice, keep: roll.keep })}`
        : `no roll, but ${key}`;
    },
    get planner() {
      return voice.presenter.table.planner(game.board, game.question);
    },
    get scene() {
      return voice.presenter.table.scene(game.board);
    },
    figure: (id) => findFigure(game.board, id),
    figures: (id) => game.board.units.find((unit) => unit.id === id)?.figures ?? [],
    events: (type) =>
      battle
        .log(null)
        .map(({ event }) => event)
        .filter((event) => !type || event.type === type),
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
    order: (id, action, target = null, moves = {}) =>
      game.choose(id).answer(answerOf(active(), placesOf(moves), action, target)),
    charge(id, target, action = 'fight') {
      const [unit, aim] = [unitOf(game.choose(id).board, id), game.figure(target)];
      const places = new March(content, game.board, unit, 'fight')
        .charge(unitAt(game.board, aim.slot), aim)
        .places();
      return game.answer(answerOf(unit, places, action, target));
    },
    /** Why an order for the active unit would be refused, as "reason rule". */
    refusal(action, target = null, moves = {}) {
      const refusal = checkAnswer(
        rules,
        content,
        () => game.board,
        game.question,
        answerOf(active(), placesOf(moves), action, target),
      );
      return refusal && `${refusal.reason} ${refusal.rule}`;
    },
    /** Types in each roll that is asked for, with all its dice showing one face. */
    all(...faces) {
      for (const face of faces) game.answer(Array(game.question.roll.pools[0].dice).fill(face));
      return game;
    },
    /** Every attack that is waiting misses. */
    misses() {
      while (['attack', 'defence', 'suppression'].includes(game.question?.key))
        game.all(game.question.key === 'attack' ? 1 : 6);
      return game;
    },
    /** Every unit that has yet to act does nothing. */
    idle() {
      const now = game.board.turn;
      while (game.board.turn === now && game.question) {
        if (game.question.pass) game.answer(null);
        else game.order(game.question.options?.[0], 'hold');
      }
      return game;
    },
    /** What a bot would answer. */
    bot: (bot = fireteam.bots.captain) =>
      new BotDesk(rules, content, { bot, random: seededRandom(1) }, () => game.board).answer(game.question),
  };
  return game;
}

export async function scenario(name, settings = {}) {
  return play((await catalogue.loadSetup({ scenario: `fireteam/${name}`, settings })).setup);
}

/**
 * A small battle on a table 100″ square, in its first turn, with Blue to act. A unit is one trooper with a musket and a
 * blade, unless it says otherwise. Blue faces north. Each side has a sentry in a corner, so that the turn outlasts the test.
 */
export function stage({ blue = {}, red = {}, settings = {}, terrain = [], objectives = [] }) {
  const forces = {
    blue: { ...blue, blueSentry: { at: [3, 97] } },
    red: { ...red, redSentry: { at: [97, 3] } },
  };
  const kind = ([id, { at: _at, starts: _starts, ...entry }]) => [
    id,
    { name: id, army: 'dwarves', cost: 20 * (entry.figures ?? 1), weapons: ['musket', 'blade'], ...entry },
  ];
  const sides = Object.entries(forces).map(([id, units], seat) => ({
    id,
    name: id,
    colour: '#000000',
    units: Object.entries(units).map(([unit, { at, starts }]) => ({
      id: unit,
      unit,
      at,
      starts,
      facing: 180 * seat,
    })),
  }));
  const test = {
    name: 'Test',
    table: { width: 100, depth: 100, terrain },
    objectives: objectives.map((at) => ({ name: 'Hill', at })),
    sides,
  };
  const units = Object.fromEntries(Object.values(forces).flatMap((force) => Object.entries(force).map(kind)));
  const own = packSchema.parse({ system: 'fireteam', name: 'Test', units, scenarios: { test } });
  const pack = {
    ...shipped,
    units: own.units,
    scenarios: own.scenarios,
    settings: { ...defaultSettings(format.settings), initiative: 'first', ...settings },
  };
  return play({ pack, scenario: 'test', houseRules: [] });
}

/** Blue's `us` and red's `them`, with their leaders so many inches apart, centre to centre. */
export function duel(apart, us = {}, them = {}, rest = {}) {
  return stage({
    ...rest,
    blue: { us: { at: [50, 50 + apart], ...us }, ...rest.blue },
    red: { them: { at: [50, 50], ...them }, ...rest.red },
  });
}
