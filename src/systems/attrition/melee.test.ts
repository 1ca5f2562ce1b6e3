import { describe, expect, test } from 'vitest';
import { INCH } from '../../field/length.ts';
import { melee, RANK } from './testing/stage.ts';

describe('A20 melee', () => {
  test('the winner discards a green card of its player’s choice, and the loser absorbs all its hits', () => {
    const game = melee().roll(6, 5).answer(10);
    expect(game.hand('attacker')).toEqual([9, 11, 12, 910, 911]);
    expect(game.unit('defender').counts).toEqual([0, 2, 2]);
  });

  test('a winner with no green card discards nothing', () => {
    expect(
      melee({ attacker: { hand: [11, 12] } })
        .roll(3, 2)
        .hand('attacker'),
    ).toEqual([11, 12]);
  });

  test('with loserAbsorbs: margin it absorbs the difference', () => {
    const game = melee({ settings: { loserAbsorbs: 'margin' } })
      .roll(8, 5)
      .answer(10);
    expect(game.events('absorbs')).toMatchObject([{ unit: 'defender', hits: 3, lost: [1, 0, 0] }]);
  });

  test('on a tie each side discards a green, and they stay in contact', () => {
    const game = melee().roll(7, 7).answer(9, 10);
    expect([game.unit('attacker').counts, game.unit('defender').counts]).toEqual([
      [1, 2, 2],
      [1, 2, 2],
    ]);
    expect([game.events('morale'), game.events('fallsBack')]).toEqual([[], []]);
  });

  test('a unit attacked in the rear needs one more on each die', () => {
    const needs = (facing) =>
      melee({ defender: { facing } })
        .roll(0)
        .question.roll.pools.map(({ need }) => need);
    expect(needs(180)).toEqual([3, 4, 5]);
    expect(needs(0)).toEqual([4, 5, 6]);
  });
});

describe('A21 losing a melee', () => {
  test.each([
    [
      [9, 11, 12, 911],
      [0, 1, 2],
    ],
    [
      [11, 12, 911],
      [0, 0, 2],
    ],
    [
      [12, 911],
      [0, 0, 1],
    ],
  ])('a loser holding %j that absorbed no card still loses one', (hand, counts) => {
    const game = melee({ attacker: { hand: [12] }, defender: { hand }, settings: { moraleBase: 0 } }).roll(
      2,
      1,
    );
    expect(game.unit('defender').counts).toEqual(counts);
  });

  test('it falls back 2″ and tests its morale; the winner keeps its moves', () => {
    const game = melee().roll(3, 2).answer(9);
    expect(game.unit('defender')).toMatchObject({ y: Math.round((18 - RANK) * INCH), facing: 180 });
    expect(game.events('morale')).toHaveLength(1);
    expect(game.question).toMatchObject({ key: 'act', piece: 'attacker', legs: 2 });
  });

  test('it falls back only as far as there is room', () => {
    const game = melee({ saracens: { behind: { at: [24, 19 - 2 * RANK] } } })
      .roll(3, 2)
      .answer(9);
    expect(game.events('fallsBack')[0].length).toBe(INCH);
  });

  test('an attacker that loses ends its activation', () => {
    const game = melee().roll(2, 3).answer(9);
    expect(game.unit('attacker')).toMatchObject({ status: 'done', y: 22 * INCH });
    expect(game.question.side).toBe('saracens');
  });
});
