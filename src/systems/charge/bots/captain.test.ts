import { expect, test } from 'vitest';
import { seededRandom } from '../../../dice/random.ts';
import { pose, reserves, stage } from '../testing/stage.ts';
import { captain } from './captain.ts';

const advice = (game) => game.battle.consult(game.question, { bot: captain, random: seededRandom(1) });
const foe = { foe: { at: [60, 38] }, ...reserves('north') };
const rear = reserves('south', 3, { value: 4 });

test('it acts first where there is a blow to strike', () => {
  const game = stage({
    south: { ...rear, marching: { at: [60, 54] }, fighting: { at: [60, 42] } },
    north: foe,
  }).begin();
  expect(advice(game)).toBe(game.id('fighting'));
});

test('it advances a division in line, each unit following its neighbour', () => {
  const south = Object.fromEntries(
    [0, 1, 2, 3].map((file) => [`file${file}`, { at: [47 + 8.5 * file, 74] }]),
  );
  const game = stage({ south, north: { foe: { at: [60, 4] } }, settings: { bluePerUnit: 4 } }).begin();
  while (game.question.side === 'south') game.answer(advice(game));
  expect(game.events('draws').map(({ dice }) => dice)).toEqual([3, 2, 2, 2]);
  expect(Object.keys(south).map(game.unit)).toMatchObject(
    [0, 1, 2, 3].map((file) => ({ ...pose(47 + 8.5 * file, 62), y: expect.closeTo(pose(0, 62).y, -1) })),
  );
});

test('it forms ranks before the enemy arrives', () => {
  const game = stage({ south: { column: { at: [60, 56], formed: 'loose' }, ...rear }, north: foe })
    .begin()
    .draw('column');
  expect(advice(game).action).toBe('close');
});

test('it turns the flank of an enemy that a friend has pinned', () => {
  const south = { pinning: { at: [60, 42] }, free: { at: [72, 41], formation: 'loose' }, ...rear };
  const game = stage({ south, north: foe }).begin().draw('free');
  expect(game.answer(advice(game)).fail(0).last('attacks').flank).toBe(true);
});

test('it holds a poor attack for a better unit only when the bag allows', () => {
  const south = { levy: { at: [55.5, 43], value: 4, formation: 'loose' }, guard: { at: [64, 42], value: 2 } };
  const action = (blues) =>
    advice(
      stage({ south, north: foe, reds: [0, 3], settings: { bluePerUnit: 6 }, prepare: drain(blues) })
        .begin()
        .draw('levy'),
    ).action;
  const drain = (left) => (board) => {
    board.armies[0].pool = board.command.bags[0].blue - left;
    board.command.bags[0].blue = left;
  };
  expect([action(12), action(5)]).toEqual(['hold', 'attack']);
});
