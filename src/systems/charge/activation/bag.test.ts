import { expect, test } from 'vitest';
import { pose, reserves, stage } from '../testing/stage.ts';

const line = {
  first: { at: [40, 60] },
  second: { at: [49, 60] },
  apart: { at: [58.5, 60] },
  guard: { at: [31, 60], value: 2 },
  stray: { at: [100, 60] },
  wing: { at: [40, 64.5], division: 2 },
};
const battle = (rest = {}) => stage({ south: line, north: reserves('north', 4), ...rest });

test('C5: a bag holds two blues a unit and the army’s reds, and gets them all back for the next turn', () => {
  const game = battle({ reds: [3, 6] });
  const full = [
    { blue: 12, red: 3 },
    { blue: 8, red: 6 },
  ];
  expect(game.board.command.bags).toEqual(full);
  game.begin().draw('first', 1).act('finish');
  expect(game.board.command.discards[0]).toEqual({ blue: 3, red: 1 });
  game.answer(null, null);
  expect([game.board.turn, game.board.command.bags]).toEqual([2, full]);
});

test('C6: stakes are secret, a tie starts over, and only the deciding dice are spent', () => {
  const game = battle().answer(1);
  expect(game.question).toMatchObject({ key: 'stake', least: 1, most: 4 });
  game.answer(4);
  expect(game.events('stakes', 'north')).toEqual([]);
  game.answer(1, [1, 1, 2, 2], [6]).answer(2, 3, [3, 3], [1, 2, 4]);
  expect(game.last('initiative').side).toBe('north');
  expect(game.board.command.discards).toEqual([
    { blue: 2, red: 0 },
    { blue: 3, red: 0 },
  ]);
});

test('C6: a side with no blue stakes nothing, and with none on either side they roll off', () => {
  const emptied = (seats) => (board) => {
    for (const seat of seats)
      [board.armies[seat].pool, board.command.bags[seat].blue] = [board.command.bags[seat].blue, 0];
  };
  expect(battle({ prepare: emptied([0, 1]) }).answer(1).question.key).toBe('rollOff');
  const game = battle({ prepare: emptied([0]) }).answer(1, 1, [1]);
  expect(game.last('initiative').side).toBe('north');
});

test.each([
  ['its value', [], 'first', 3],
  ['one fewer after a neighbour', ['first'], 'second', 2],
  ['no fewer from over a step away', ['second'], 'apart', 3],
  ['no fewer after a neighbour’s neighbour', ['first', 'guard'], 'second', 3],
  ['one more without the focus, whoever it touches', ['first'], 'wing', 4],
  ['one more far from its division', [], 'stray', 4],
])('C7: a unit draws %s', (_, before, unit, dice) => {
  expect(
    battle()
      .begin()
      .idle(...before)
      .draw(unit)
      .last('draws').dice,
  ).toBe(dice);
});

test('C7: a line advances as a chain, but the chain ends with the phase', () => {
  const game = battle().begin().draw('first').act('finish', null, pose(40, 54));
  expect(game.draw('second').last('draws').dice).toBe(2);
  const broken = battle().begin().draw('first', 1).act('finish').answer(null);
  expect(broken.draw('second').last('draws').dice).toBe(3);
});

test('C7: a draw is never under one die, and the bag must cover it', () => {
  expect(
    battle({ settings: { chainBonus: 3 } })
      .begin()
      .idle('first')
      .draw('guard')
      .last('draws').dice,
  ).toBe(1);
  expect(
    battle({ reds: [0, 3] })
      .begin()
      .idle('stray', 'wing').options,
  ).toEqual(['first', 'second', 'apart', 'guard']);
});

test('C8: a red passes the phase after the activation', () => {
  const game = battle().begin().draw('first', 1);
  expect(game.question).toMatchObject({ key: 'act', side: 'south' });
  expect(game.act('finish').question).toMatchObject({ key: 'draw', side: 'north' });
  expect(game.answer(null).options).not.toContain('first');
});

test.each([2, 3])('C8: with %i reds the unit does nothing and is spent', (reds) => {
  const game = battle().begin().draw('first', reds);
  expect([game.those('stalls'), game.those('activates'), game.question.side]).toEqual([
    ['first'],
    [],
    'north',
  ]);
  expect(game.answer(null).options).not.toContain('first');
});

test('C8: a red ends the turn if the other bag has none, and so do two phases with no draw', () => {
  expect(
    battle({ reds: [3, 0] })
      .begin()
      .draw('first', 1)
      .act('finish')
      .last('turnStops').why,
  ).toBe('noReds');
  const game = battle().begin().idle('first').answer(null, null);
  expect(game.board.turn).toBe(1);
  expect(game.answer(null).last('turnStops').why).toBe('passes');
});
