import { expect } from 'vitest';
import {
  battleFrom,
  catalogue,
  cited,
  complaintsAbout,
  patch,
  plainSide,
  posesIn,
  scripted,
  setupFor,
} from '../../../battery/testing/stage.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { Voice } from '../../../contract/voice.ts';
import { checkAnswer } from '../../../engine/check.ts';
import { startPosition } from '../../../engine/position.ts';
import { INCH } from '../../../field/length.ts';
import { magelord } from '../index.ts';
import { packSchema } from '../pack/schema.ts';
import { findFigure } from '../state.ts';

const { format, rules } = magelord;

export { catalogue, patch };
export const { pack: shipped } = await catalogue.loadPack('magelord');

/** Every length in a test is in inches. */
export const to = posesIn(INCH);

/** What `check` says of the shipped pack with some entries added. */
export const complaints = complaintsAbout(format, {
  ...shipped,
  scenarios: { mirror: shipped.scenarios.mirror },
});

const PLAIN = { faction: 'lantern', move: 6, attack: 3, defence: 10, life: 2, cost: 10, base: 1 };

function packFor(bands, { settings = {}, terrain = [], powers = {} }) {
  const figures = Object.fromEntries(
    Object.values(bands).flatMap((band) =>
      Object.entries(band).map(([id, { at: _at, state: _state, ...entry }]) => [
        id,
        { name: id, ...PLAIN, ...entry },
      ]),
    ),
  );
  const sides = Object.entries(bands).map(([id, band]) => ({
    ...plainSide(id),
    faction: 'lantern',
    facing: 0,
    zone: [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
    band: Object.entries(band).map(([figure, { at }]) => ({ figure, at })),
  }));
  const test = { name: 'Test', table: { width: 100, depth: 100, terrain }, sides };
  const own = packSchema.parse({ system: 'magelord', name: 'Test', figures, powers, scenarios: { test } });
  return {
    ...shipped,
    figures: { ...shipped.figures, ...own.figures },
    powers: { ...shipped.powers, ...own.powers },
    scenarios: own.scenarios,
    settings: { ...defaultSettings(format.settings), ...settings },
  };
}

/**
 * A small battle on a table 100″ square, as Blue starts a turn. Figures are on 1″ bases, with Move 6, Attack 3, Defence
 * 10 and Life 2 unless they say otherwise, and are called by their keys. Blue's `mage` stands at (50, 50) and Red's
 * `rival` far away, and neither has a power unless it is given one. All rolls are typed in.
 */
export function stage({ blue = {}, red = {}, turn = 1, ...scenario } = {}) {
  const mage = { rank: 'mage', life: 4, cost: 35 };
  const bands = {
    blue: { ...blue, mage: { ...mage, at: [50, 50], ...blue.mage } },
    red: { ...red, rival: { ...mage, at: [95, 5], ...red.rival } },
  };
  const idOf = (name) =>
    name === null || name.includes('.') ? name : `${name in bands.blue ? 'blue' : 'red'}.${name}.1`;
  const nameOf = (id) => id.split('.')[1] ?? id;
  const setup = setupFor(packFor(bands, scenario));
  const content = rules.prepare(setup);
  const position = startPosition(rules, content);
  position.state.turn = turn - 1;
  position.agenda = [{ name: 'command' }];
  for (const [name, { state }] of Object.entries({ ...blue, ...red }))
    Object.assign(findFigure(position.state, idOf(name)), state);
  const battle = battleFrom(magelord, setup, content, position);
  const answerOf = (action, target, legs) => ({ legs, action, target: idOf(target) });

  const game = scripted(magelord, battle, {
    idOf,
    nameOf,
    /** Who may be picked. */
    get options() {
      return game.question.options.map(nameOf);
    },
    get strays() {
      return game.board.figures.filter(({ astray }) => astray).map(({ id }) => nameOf(id));
    },
    get table() {
      return new Voice(magelord, setup, content, 'en').presenter.table;
    },
    figure: (name) => findFigure(game.board, idOf(name)),
    at: (name) =>
      [game.figure(name).x, game.figure(name).y].map((length) => Math.round((10 * length) / INCH) / 10),
    /** The last figure with something to do is not picked, but simply asked. */
    choose(name) {
      if (game.question.kind === 'one') game.answer(idOf(name));
      expect(game.question.piece).toBe(idOf(name));
      return game;
    },
    move: (name, action, ...legs) => game.choose(name).answer(answerOf(action, null, legs)),
    act: (name, action, target = null) => game.choose(name).answer(answerOf(action, target, [])),
    /** Why an answer for the figure in hand would be refused, as "reason rule". */
    refusal(action, target = null, ...legs) {
      return cited(
        checkAnswer(rules, content, () => game.board, game.question, answerOf(action, target, legs)),
      );
    },
    roll: (...faces) => game.answer(faces),
    endPhase: () =>
      game.answer(game.question.kind === 'one' ? null : answerOf(game.question.actions[0], null, [])),
    /** Ends phases until the other side is to play, or the battle is over. */
    endTurn() {
      const { playing } = game.board;
      while (game.question && game.board.playing === playing) game.endPhase();
      return game;
    },
    planner: () => game.table.planner(game.board, game.question),
    /** The captain plays the rest of the movement phase. */
    captainMoves() {
      const { playing } = game.board;
      while (game.board.phase === 'movement' && game.board.playing === playing) game.answer(game.advice());
      return game;
    },
  });
  return game;
}
