import { describe, expect, test } from 'vitest';
import { absorb } from './losses.ts';
import { BOWS, melee, pose, RANK, square, stage, volley } from './testing/stage.ts';

describe('A14 targets', () => {
  const refusal = (shooter, action, terrain = []) =>
    stage({
      terrain,
      franks: { shooter: { card: BOWS, at: [24, 20], ...shooter } },
      saracens: { target: { at: [24, 10] } },
    }).refusal({ legs: [], action, target: 'target' });

  test('shooting needs a missile weapon and range, measured edge to edge', () => {
    expect(refusal({ card: 900 }, 'shoot')).toMatchObject({ reason: 'noWeapon', rule: 'A14' });
    expect(refusal({ at: [24, 22.1 + RANK] }, 'shoot')).toMatchObject({
      reason: 'outOfRangeOfWeapon',
      about: { range: 12 },
    });
    expect(refusal({ at: [24, 22 + RANK] }, 'shoot')).toBeNull();
  });

  test('it needs sight, which goes into a wood but not across it', () => {
    expect(refusal({}, 'shoot', [square('wood', 24, 15, 2)])).toMatchObject({
      reason: 'noSight',
      rule: 'A14',
    });
    expect(refusal({}, 'shoot', [square('wood', 24, 10)])).toBeNull();
  });

  test('melee needs contact', () => {
    expect(refusal({ at: [24, 10.1 + RANK] }, 'melee')).toMatchObject({ reason: 'noContact', rule: 'A14' });
    expect(refusal({ at: [24, 10 + RANK] }, 'melee')).toBeNull();
  });
});

test('A15 a die for each icon: green hits on 3+, blue on 4+, red on 5+', () => {
  const game = volley();
  expect(game.question.roll.pools.map(({ dice, colour }) => [dice, colour])).toEqual([
    [5, 'green'],
    [5, 'blue'],
    [2, 'red'],
  ]);
  game.answer([2, 3, 4, 5, 6, 2, 3, 4, 5, 6, 4, 5]);
  expect(game.events('rolls')[0].hits).toBe(4 + 3 + 1);
});

describe('A17 absorbing hits', () => {
  const { settings } = volley().content;

  test.each([
    [[2, 2, 2], 2, [0, 0, 0], false],
    [[2, 2, 2], 11, [2, 0, 0], false],
    [[2, 2, 2], 14, [2, 1, 0], false],
    [[0, 0, 2], 8, [0, 0, 0], false],
    [[2, 2, 2], 27, [2, 2, 1], false],
    [[2, 2, 2], 44, [2, 2, 2], false],
    [[2, 2, 2], 45, [2, 2, 2], true],
  ])('a hand of %j taking %i hits loses %j', (hand, hits, lost, gold) => {
    expect(absorb(settings, hand, hits)).toMatchObject({ lost, gold });
  });

  test('a unit that loses its gold card is removed, and nobody panics', () => {
    const game = volley({ target: { hand: [9] }, saracens: { friend: { at: [30, 10] } } }).roll(12);
    expect(game.events('removed')).toEqual([{ type: 'removed', unit: 'target', fate: 'destroyed' }]);
    expect(game.hand('friend')).toHaveLength(6);
  });

  test.each([
    ['lost', 2],
    ['carried', 1],
  ])('leftover hits are %s', (leftoverHits, greens) => {
    const game = volley({ settings: { leftoverHits } }).roll(2).act('finish').idle('target');
    expect(game.act('shoot', 'target').roll(1).unit('target').counts[0]).toBe(greens);
  });
});

describe('A18 the draw', () => {
  const fourGreens = { hand: [9, 10, 75, 76, 12, 911] };

  test('cards of a colour go at random, and with no draw when all must go', () => {
    expect(
      volley({ picks: [1] })
        .roll(3)
        .hand('target'),
    ).toEqual([9, 11, 12, 910, 911]);
    expect(volley().roll(6).draws).toEqual([]);
  });

  test('light cover keeps a card of its player’s choice out of the draw', () => {
    const game = volley({ target: fourGreens, terrain: [square('scrub', 24, 10)] }).roll(3);
    expect(game.question).toMatchObject({ key: 'shield', side: 'saracens', options: [9, 10, 75, 76] });
    expect([game.answer(9).draws, game.hand('target')]).toEqual([[3], [9, 12, 75, 76, 911]]);
  });

  test('heavy cover keeps two out against shooting, and one in melee', () => {
    expect(
      volley({ target: fourGreens, terrain: [square('ruin', 24, 10)] })
        .roll(3)
        .answer(9, 10).draws,
    ).toEqual([2]);
    const fight = melee({
      attacker: { hand: [11, 12] },
      defender: fourGreens,
      terrain: [square('ruin', 24, 16)],
    });
    expect(fight.roll(3, 0).answer(9).draws).toEqual([3]);
  });

  test('the draw always holds as many cards as must go', () => {
    const game = volley({ target: fourGreens, terrain: [square('ruin', 24, 10)] })
      .roll(9)
      .answer(76);
    expect(game.hand('target')).toEqual([12, 76, 911]);
  });

  test('a wall covers a unit that lines it, and not one far behind it', () => {
    const behindWall = (y) =>
      volley({
        terrain: [
          {
            kind: 'wall',
            wall: [
              [20, y],
              [28, y],
            ],
          },
        ],
      })
        .roll(3)
        .events('shields');
    expect(behindWall(11.5)).toMatchObject([{ count: 1, cover: 'heavy' }]);
    expect(behindWall(15)).toEqual([]);
  });
});

describe('A19 flank and rear', () => {
  const turnedAway = { facing: 0, hand: [9, 10, 75, 11, 12, 910, 911] };

  test('the shooter sees the colour’s cards and picks the one that is lost first', () => {
    const game = volley({ target: turnedAway }).roll(3);
    expect(game.question).toMatchObject({ key: 'flankPick', side: 'franks', options: [9, 10, 75] });
    game.answer(75);
    expect([game.draws, game.seenBy('franks', 'target')]).toEqual([[], [9, 10]]);
  });

  test('it picks before cover does', () => {
    const game = volley({ target: turnedAway, terrain: [square('scrub', 24, 10)] })
      .roll(6)
      .answer(75);
    expect(game.question).toMatchObject({ key: 'shield', options: [9, 10] });
    expect(game.answer(10).hand('target')).toEqual([10, 11, 12, 910, 911]);
  });

  test('with flankPick: exposed the card merely cannot be shielded', () => {
    const game = volley({
      target: turnedAway,
      terrain: [square('scrub', 24, 10)],
      settings: { flankPick: 'exposed' },
    });
    game.roll(3).answer(75);
    expect(game.question.options).toEqual([9, 10]);
    expect([game.answer(9).draws, game.hand('target')]).toEqual([[2], [9, 11, 12, 75, 910, 911]]);
  });

  test.each([
    ['starts and shoots behind the front edge', 10.5, 10.5, true],
    ['only gets there by moving', 12, 10.5, false],
    ['starts there but moves out', 10.5, 12, false],
  ])('a unit that %s', (_, from, to, flank) => {
    const game = stage({
      franks: { bows: { card: BOWS, at: [14, from] } },
      saracens: { target: { at: [24, 10] } },
    });
    expect(game.act('shoot', 'target', pose(14, to)).events('attacks')[0].flank).toBe(flank);
  });
});
