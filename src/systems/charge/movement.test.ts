import { expect, test } from 'vitest';
import { pose, reserves, stage } from './testing/stage.ts';

/** A unit that has just been activated, so many steps from an enemy straight ahead. */
function marching(unit = {}, gap = 40, friends = {}) {
  return stage({
    south: { foot: { at: [60, 60], ...unit }, ...friends, ...reserves('south') },
    north: { foe: { at: [60, 56 - gap] }, ...reserves('north') },
  })
    .begin()
    .draw('foot');
}

test.each([
  ['close', 6],
  ['loose', 8],
  ['dispersed', 10],
])('C14: %s order moves %i steps', (formation, steps) => {
  const game = marching({ formation });
  expect(game.why('finish', null, pose(60, 59.9 - steps))).toBe('tooFar');
  expect(game.act('finish', null, pose(60, 60 - steps)).unit('foot')).toMatchObject(pose(60, 60 - steps));
});

test('C14: a unit moves twice only while it is over 16 steps from the enemy', () => {
  const twice = [pose(60, 54), pose(60, 48)];
  expect([22.5, 22, 16].map((gap) => marching({}, gap).why('finish', null, ...twice))).toEqual([
    undefined,
    'tooNear',
    'tooManyMoves',
  ]);
});

test('C14: close order wheels 45° and barely sidesteps, where loose order goes as it likes', () => {
  const moves = [pose(63, 57, 45), pose(63, 57, 46), pose(62, 60), pose(65, 60), pose(60, 60, 180)];
  const reasons = (formation) => moves.map((move) => marching({ formation }).why('finish', null, move));
  expect(reasons('close')).toEqual([undefined, 'wheel', undefined, 'sidestep', undefined]);
  expect(reasons('loose').filter(Boolean)).toEqual([]);
});

test('C14: a change between preferred formations is free, and any other takes the whole activation', () => {
  const supple = marching({ alsoPrefers: 'loose' }).act('loose').act('finish', null, pose(60, 53));
  expect(supple.unit('foot')).toMatchObject({ formation: 'loose', ...pose(60, 53) });
  const stiff = marching();
  expect(stiff.why('loose', null, pose(60, 58))).toBe('wholeActivation');
  expect(stiff.act('loose').question.key).toBe('draw');
});

test('C14: only skirmishers and their friends pass through each other', () => {
  const through = (formation) =>
    marching({ formation, attributes: ['swift'] }, 40, {
      friend: { at: [60, 54.5] },
    }).why('finish', null, pose(60, 49));
  expect([through('dispersed'), through('loose')]).toEqual([undefined, 'inTheWay']);
});

test('C14: one activation covers a move and a fight, and a unit in melee moves only to get clear', () => {
  expect(marching({}, 5).act('attack', 'foe', pose(60, 55)).fail(1).those('tires')).toEqual(['foe']);
  const engaged = marching({}, 0);
  expect([engaged.why('finish', null, pose(61, 60)), engaged.why('finish', null, pose(60, 62))]).toEqual([
    'breakOff',
    undefined,
  ]);
});
