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
import { INCH } from '../../../field/length.ts';
import { platoon } from '../index.ts';
import { format } from '../pack/format.ts';
import { rules } from '../rules.ts';
import { bagOf, findUnit } from '../state.ts';

export { catalogue };
export const { pack: shipped } = await catalogue.loadPack('platoon');

/** Every length in a test is in inches. */
export const to = posesIn(INCH);

export const square = squaresOf(8);

/** What `check` says of the shipped lists with some entries added. */
export const complaints = complaintsAbout(format, { ...shipped, scenarios: {} });

export const TANK = { role: 'vehicle', armour: 9, arms: undefined, weapons: ['mediumGun'] };
export const LORRY = { role: 'vehicle', armour: 6, drive: 'wheeled', seats: 12, arms: undefined };
export const crewOf = (weapon) => ({ role: 'team', men: 3, arms: undefined, weapons: [weapon] });

const divide = ({ aboard, ...kind }) => ({
  kind: { list: 'british', cost: 100, men: 6, arms: 'rifle', ...kind },
  posting: { aboard },
});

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
  const setup = engagement(platoon, shipped, forces, divide, scenario);
  const content = rules.prepare(setup);
  const position = startPosition(rules, content);
  position.state.turn = turn;
  position.agenda = [{ name: 'draw' }];
  for (const [id, { state }] of Object.entries({ ...blue, ...red }))
    Object.assign(findUnit(position.state, id), state);
  const battle = battleFrom(platoon, setup, content, position);

  const game = scripted(platoon, battle, {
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
    choose: (id) => (game.question.key === 'choose' ? game.answer(id) : game),
    order: (id, action, target = null, ...legs) => game.choose(id).answer({ legs, action, target }),
    /** Why an order would be refused, as "reason rule". */
    refusal(id, action, target = null, ...legs) {
      return cited(
        rules.check(content, () => game.board, { kind: 'move', piece: id }, { legs, action, target }),
      );
    },
    roll: (...faces) => game.answer(faces),
    /** Types in the roll that is asked for, with so many sixes and the rest ones. */
    sixes: (count) => game.showing(count, 6, 1),
    /** Every unit that has no order goes Down. */
    idle() {
      const now = game.board.turn;
      while (game.board.turn === now && ['choose', 'order'].includes(game.question?.key))
        game.order(game.question.options?.[0], 'down');
      return game;
    },
  });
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
