import { describe, expect, test } from 'vitest';
import { INCH } from '../../field/length.ts';
import { melee, RANK, volley } from './testing/stage.ts';

const noGreens = { hand: [11, 12, 910, 911] };

describe('A22 morale', () => {
  test.each([
    [4, 3, 5],
    [5, 2, 7],
    [5, 0, 7],
  ])('losing a melee %i to %i asks for %i icons', (more, fewer, number) => {
    expect(melee({ attacker: noGreens }).roll(more, fewer).events('morale')).toMatchObject([
      { number, passed: true },
    ]);
  });

  test('being hit from behind asks for two more', () => {
    expect(
      volley({ target: { facing: 0 } })
        .roll(6)
        .events('morale'),
    ).toMatchObject([{ number: 6 }]);
  });

  test('shooting causes one test if it takes cards, and none if it does not', () => {
    expect(volley().roll(12).events('morale')).toMatchObject([{ number: 4 }]);
    expect(volley().roll(2).events('morale')).toEqual([]);
  });

  test('the icons are counted after discarding: just enough holds, and one fewer routs', () => {
    const shotDownTo = (...left) =>
      volley({ target: { hand: [9, ...left] }, settings: { moraleBase: 5 } }).roll(3);
    expect(shotDownTo(12, 910).unit('target')).toBeDefined();
    expect(shotDownTo(12).events('removed')).toMatchObject([{ unit: 'target', fate: 'routed' }]);
  });

  test('abilities count', () => {
    const game = volley({ target: { card: 125, hand: [9, 249] }, settings: { moraleBase: 5 } }).roll(3);
    expect(game.events('moraleIcons', 'saracens')).toMatchObject([{ icons: 3 + 2 }]);
    expect(game.events('moraleIcons', 'franks')).toEqual([]);
  });

  test('with failedMorale: fallBack the unit flees and loses its turn', () => {
    const game = volley({ target: { hand: [9, 12] }, settings: { failedMorale: 'fallBack' } }).roll(3);
    expect(game.unit('target')).toMatchObject({ y: 4 * INCH, status: 'done' });
  });

  test('a unit left with only its gold card routs at once, even as a winner', () => {
    const game = melee({ attacker: { hand: [10] } }).roll(2, 1);
    expect(game.events('removed')).toMatchObject([{ unit: 'attacker', fate: 'spent' }]);
  });
});

describe('A23 a rout', () => {
  const beside = (friend, rest = {}) =>
    volley({
      target: { hand: [9] },
      saracens: { friend: { at: [24, 4 - RANK + 0.01], ...friend } },
      ...rest,
    }).roll(3);

  test('costs a friend of equal quality a card at random, and no test', () => {
    const game = beside({}, { picks: [5] });
    expect([game.draws, game.hand('friend'), game.events('morale')]).toEqual([[6], [9, 10, 11, 12, 910], []]);
  });

  test('costs nothing beyond 6″', () => {
    expect(beside({ at: [24, 3.9 - RANK] }).hand('friend')).toHaveLength(6);
  });

  test('a better neighbour chooses its card', () => {
    const game = beside({ quality: 'veterans' });
    expect(game.question).toMatchObject({ key: 'giveUp', side: 'saracens', rule: 'A23' });
    expect(game.answer(14).hand('friend')).not.toContain(14);
  });

  test('with routLoss: shield it only keeps one out of the draw', () => {
    const game = beside({ quality: 'veterans' }, { settings: { routLoss: 'shield' } }).answer(13);
    expect([game.draws, game.hand('friend')]).toEqual([[5], [13, 15, 16, 910, 911]]);
  });

  test('for a worse neighbour the enemy names the colour', () => {
    const game = beside({ quality: 'levy' });
    expect(game.question).toMatchObject({
      key: 'routColour',
      side: 'franks',
      options: ['green', 'blue', 'red'],
    });
    expect(game.answer('red').unit('friend').counts).toEqual([3, 2, 0]);
  });

  test('a neighbour that loses its last card routs in turn', () => {
    expect(beside({ hand: [12] }).battle.state.board.lost).toEqual(['target', 'friend']);
  });
});
