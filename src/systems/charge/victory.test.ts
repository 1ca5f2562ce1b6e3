import { expect, test } from 'vitest';
import { melee, reserves, stage } from './testing/stage.ts';

/** Of four units, the defender is destroyed and so many of the rest rout at once. */
function collapse(routing, south = {}) {
  const north = reserves('north', 3, { morale: 9 });
  for (const unit of Object.values(north).slice(3 - routing)) unit.morale = 1;
  const defender = { state: { fatigue: 3 } };
  return melee({ defender, north, south, settings: { morale: 'colours' } })
    .act('attack', 'defender')
    .fail(1, 1);
}

test('C23: an army breaks with three quarters of its units gone, and the result tells its losses apart', () => {
  expect(collapse(1).events('breaks')).toEqual([]);
  const about = { units: 4, destroyed: 1, routed: 2, casualties: 2 };
  expect(collapse(2).fail(1).battle.result).toMatchObject({ winner: 'south', reason: 'broken', about });
});

test('C23: the pursuit grows with fresh loose and mounted troops', () => {
  const dice = (chaser) =>
    collapse(2, { chaser: { at: [100, 60], division: 2, ...chaser } })
      .fail(0)
      .last('pursues').dice;
  const loose = { formation: 'loose' };
  expect(
    [{}, loose, { ...loose, attributes: ['mounted'] }, { ...loose, state: { fatigue: 1 } }].map(dice),
  ).toEqual([2, 3, 4, 2]);
});

test('C23: a router with an enemy across its way home is caught', () => {
  const north = { ...reserves('north', 3, { morale: 1 }), north3: { at: [100, 30], division: 8, morale: 1 } };
  const position = {
    defender: { state: { fatigue: 3 } },
    north,
    south: { blocker: { at: [100, 10], division: 2 } },
  };
  const game = melee({ ...position, settings: { morale: 'colours' } })
    .act('attack', 'defender')
    .fail(1, 1, 2);
  expect(game.last('pursues')).toMatchObject({ cutOff: 1, caught: 1 });
});

test('C23: at nightfall the greater share lost loses, and equal shares draw', () => {
  const settings = { turns: 1 };
  const bloody = melee({ defender: { state: { fatigue: 3 } }, settings })
    .act('attack', 'defender')
    .fail(1);
  expect(bloody.answer(null).fail(0).answer(null, null).battle.result).toMatchObject({
    winner: 'south',
    reason: 'nightfall',
  });
  const quiet = stage({ south: reserves('south'), north: reserves('north'), settings })
    .begin()
    .answer(null, null);
  expect(quiet.battle.result.winner).toBeNull();
});
