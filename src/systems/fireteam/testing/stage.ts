import {
  catalogue,
  cited,
  complaintsAbout,
  engagement,
  scripted,
  squaresOf,
} from '../../../battery/testing/stage.ts';
import { umpiredRules } from '../../../contract/intervene.ts';
import { Voice } from '../../../contract/voice.ts';
import { seededRandom } from '../../../dice/random.ts';
import { Battle } from '../../../engine/battle.ts';
import { checkAnswer } from '../../../engine/check.ts';
import { BotDesk } from '../../../engine/player.ts';
import { inches } from '../../../field/length.ts';
import { fireteam } from '../index.ts';
import { format } from '../pack/format.ts';
import { poolText } from '../pools.ts';
import { answerOf, March } from '../routes.ts';
import { rules } from '../rules.ts';
import { findFigure, unitAt, unitOf } from '../state.ts';
export const { pack: shipped } = await catalogue.loadPack('fireteam');

export const square = squaresOf(8);

/** What `check` says of the shipped armies with some entries added. */
export const complaints = complaintsAbout(format, { ...shipped, scenarios: {} });

/** A battle in which all dice are typed in. Every length in a test is in inches. */
function play(setup) {
  const content = rules.prepare(setup);
  const battle = Battle.start(umpiredRules(fireteam), setup, {
    content,
    dice: seededRandom(1),
    realDice: content.sides,
  });
  const voice = new Voice(fireteam, setup, content, 'en');
  const placesOf = (moves) =>
    Object.entries(moves).map(([piece, [x, y]]) => ({ piece, x: inches(x), y: inches(y), facing: 0 }));
  const active = () => unitOf(game.board, game.question.piece);
  const game = scripted(fireteam, battle, {
    voice,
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
      return cited(
        checkAnswer(
          rules,
          content,
          () => game.board,
          game.question,
          answerOf(active(), placesOf(moves), action, target),
        ),
      );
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
  });
  return game;
}

export async function scenario(name, settings = {}) {
  return play((await catalogue.loadSetup({ scenario: `fireteam/${name}`, settings })).setup);
}

const divide = ({ starts, ...kind }) => ({
  kind: { army: 'dwarves', cost: 20 * (kind.figures ?? 1), weapons: ['musket', 'blade'], ...kind },
  posting: { starts },
});

/**
 * A small battle on a table 100″ square, in its first turn, with Blue to act. A unit is one trooper with a musket and a
 * blade, unless it says otherwise. Blue faces north. Each side has a sentry in a corner, so that the turn outlasts the test.
 */
export function stage({ blue = {}, red = {}, ...rest }) {
  const forces = {
    blue: { ...blue, blueSentry: { at: [3, 97] } },
    red: { ...red, redSentry: { at: [97, 3] } },
  };
  const settings = { initiative: 'first', ...rest.settings };
  return play(engagement(fireteam, shipped, forces, divide, { ...rest, settings }));
}

/** Blue's `us` and red's `them`, with their leaders so many inches apart, centre to centre. */
export function duel(apart, us = {}, them = {}, rest = {}) {
  return stage({
    ...rest,
    blue: { us: { at: [50, 50 + apart], ...us }, ...rest.blue },
    red: { them: { at: [50, 50], ...them }, ...rest.red },
  });
}
