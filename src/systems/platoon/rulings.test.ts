import { expect, test } from 'vitest';
import { crewOf, duel, LORRY, square, stage, to } from './testing/stage.ts';

/** What comes of the same play as shipped, and then with some settings. */
const either = (settings, play) => [play({}), play({ settings })];

test('P3: ambushHalts stops men who are hit, and not those who are missed', () => {
  const crossing = (hits) => (rest) => {
    const game = duel(10, {}, { state: { order: 'ambush' } }, rest)
      .order('us', 'run', null, to(60, 64.2))
      .answer({ x: to(54, 0).x, y: to(0, 64.2).y })
      .sixes(hits);
    return (hits > 0 ? game.sixes(0) : game).at('us')[0];
  };
  expect(either({ ambushHalts: true }, crossing(1))).toEqual([60, 54]);
  expect(either({ ambushHalts: true }, crossing(0))).toEqual([60, 60]);
});

test('P6: blunderFlight', () => {
  const fled = (rest) =>
    duel(10, { state: { pins: 1 } }, {}, rest)
      .order('us', 'fire', 'them')
      .roll(6, 6)
      .roll(5)
      .at('us')[1];
  expect(either({ blunderFlight: 'advance' }, fled)).toEqual([76.2, 70.2]);
});

test('P9: spotters', () => {
  const seenBy = (role) => (rest) =>
    duel(
      30,
      crewOf('mortar'),
      {},
      { ...rest, terrain: [square('wood', 50, 70)], blue: { eyes: { role, at: [70, 60] } } },
    ).refusal('us', 'fire', 'them');
  expect(either({ spotters: 'nobody' }, seenBy('officer'))).toEqual([null, 'noSight P7']);
  expect(either({ spotters: 'anyone' }, seenBy('squad'))).toEqual(['noSight P7', null]);
});

test('P10: towing takes one gun behind a full transport, and sets it down again', () => {
  const gun = { ...crewOf('mediumGun'), role: 'gun' };
  const blue = {
    gun: { ...gun, at: [50, 80] },
    other: { ...gun, at: [50, 60] },
    lorry: { ...LORRY, seats: 6, at: [50, 70] },
    riders: { aboard: 'lorry' },
  };
  expect(stage({ blue }).refusal('gun', 'run', 'lorry', to(50, 74.7))).toBe('noSeats P10');
  const game = stage({ blue, settings: { towing: true } }).order('gun', 'run', 'lorry', to(50, 74.7));
  expect(game.refusal('other', 'run', 'lorry', to(50, 65.3))).toBe('noSeats P10');
  game.order('lorry', 'run', null, to(70, 70)).idle().answer([], []);
  expect(game.order('gun', 'advance', null, to(75, 70)).at('gun')).toEqual([75, 70]);
});
