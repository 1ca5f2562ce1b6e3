import { describe, expect, test } from 'vitest';
import { BOWS, HORSE, pose, RANK, square, stage } from './testing/stage.ts';

const alone = (mover, rest = {}) =>
  stage({
    saracens: { enemy: { at: [24, 5] } },
    ...rest,
    franks: { mover: { at: [24, 30], ...mover }, ...rest.franks },
  }).activate('mover');
const refusalOf = (game, ...legs) => game.refusal({ legs, action: null, target: null });

describe('A12 moves', () => {
  test('the gold card gives their number and length', () => {
    const game = alone({});
    expect(refusalOf(game, pose(24, 25.9))).toMatchObject({
      reason: 'tooFar',
      rule: 'A12',
      about: { length: 4.1, reach: 4 },
    });
    expect(refusalOf(game, pose(24, 28), pose(24, 26), pose(24, 24))).toMatchObject({
      reason: 'tooManyMoves',
    });
    expect(game.move(pose(24, 26), pose(28, 26, 90)).unit('mover')).toMatchObject(pose(28, 26, 90));
  });

  test('2 × 8″ with six cards is two moves of 6″', () => {
    const game = alone({ card: HORSE, hand: [9, 11, 12, 910, 911] });
    expect(game.question).toMatchObject({ legs: 2, reach: 6 * 254 });
    expect(refusalOf(game, pose(24, 23.9))).toMatchObject({ reason: 'tooFewCards', rule: 'A12' });
  });

  test('unless an ability says so', () => {
    const remounts = alone({ card: 127, hand: [9, 11, 252] });
    expect(remounts.question).toMatchObject({ legs: 4, reach: 6 * 254 });
    const quickStep = alone({ hand: [9, 11, 12, 90] });
    expect(quickStep.question.legs).toBe(3);
  });
});

test('A12 an extra move is declared on activating, which discloses its card and so cannot be freely undone', () => {
  const activated = (hand) =>
    alone(
      { hand },
      { settings: { ownHands: 'visible' }, franks: { friend: { at: [5, 30] } } },
    ).battle.canUndo('franks');
  expect([activated([9, 11, 12]), activated([9, 11, 12, 90])]).toEqual(['free', 'pastChance']);
});

describe('A13 making a move', () => {
  test('rough ground counts double', () => {
    const game = alone({}, { terrain: [square('marsh', 24, 25)] });
    expect(refusalOf(game, pose(24, 26.9))).toMatchObject({ reason: 'roughGround', rule: 'A13' });
    expect(refusalOf(game, pose(24, 27))).toBeNull();
  });

  test('a unit passes through friends but does not end on them', () => {
    const game = alone({ card: HORSE }, { franks: { friend: { at: [24, 27] } } });
    expect(refusalOf(game, pose(24, 26))).toMatchObject({ reason: 'onUnit', piece: 'friend' });
    expect(refusalOf(game, pose(24, 24))).toBeNull();
  });

  test('it passes through no enemy, and stops on touching one', () => {
    const game = alone({}, { saracens: { enemy: { at: [24, 26] } } });
    expect(refusalOf(game, pose(24, 26 + RANK), pose(24, 30))).toMatchObject({ reason: 'stopsOnContact' });
    const horse = alone({ card: HORSE }, { saracens: { enemy: { at: [24, 27] } } });
    expect(refusalOf(horse, pose(24, 23.5))).toMatchObject({
      reason: 'throughEnemy',
      measured: { to: { y: 23.5 * 254 } },
    });
  });

  test('it stays on the table and off impassable ground', () => {
    const game = alone({ card: HORSE }, { terrain: [square('building', 24, 27, 1)] });
    expect(refusalOf(game, pose(24, 35))).toMatchObject({ reason: 'offTable' });
    expect(refusalOf(game, pose(24, 28))).toMatchObject({ reason: 'impassable' });
    expect(refusalOf(game, pose(24, 23.5))).toMatchObject({ reason: 'impassable' });
  });

  const engaged = (mover) =>
    alone(mover, { saracens: { enemy: { at: [24, 30 - RANK] }, far: { at: [34, 24] } } });

  test('a unit in contact cannot shoot', () => {
    const refusal = engaged({ card: BOWS }).refusal({ legs: [], action: 'shoot', target: 'far' });
    expect(refusal).toMatchObject({ reason: 'shootsInContact', rule: 'A13' });
  });

  test('it discards a card to walk away, and pays before it goes further', () => {
    const game = engaged({});
    expect(refusalOf(game, pose(24, 32), pose(24, 34))).toMatchObject({ reason: 'payFirst' });
    expect(game.move(pose(24, 32)).answer(911).hand('mover')).toEqual([9, 10, 11, 12, 910]);
    expect(refusalOf(engaged({ hand: [12] }), pose(24, 32))).toMatchObject({ reason: 'lastCard' });
  });

  test('unless it has Evade, or stays in contact', () => {
    expect(engaged({ card: 117 }).move(pose(24, 32), pose(24, 34)).hand('mover')).toHaveLength(6);
    expect(engaged({}).move(pose(25, 30)).hand('mover')).toHaveLength(6);
  });
});
