import { describe, expect, test } from 'vitest';
import { melee, stage, volley } from './testing/stage.ts';

describe('A24 victory', () => {
  const friends = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`friend-${index}`, { at: [3 + 5 * index, 2] }]),
    );
  const rout = (others, settings) =>
    volley({ target: { hand: [9] }, saracens: friends(others), settings }).roll(3);

  test('an army breaks as soon as half its units are gone', () => {
    expect(rout(1, { breakPercent: 50 }).battle.result).toMatchObject({
      winner: 'franks',
      reason: 'broken',
      rule: 'A24',
    });
    expect(rout(2, { breakPercent: 50 }).battle.result).toBeNull();
  });

  test('when both armies break at once, the battle is scored', () => {
    const game = melee({ attacker: { hand: [10] }, defender: { hand: [10] } }).roll(1, 1);
    expect(game.battle.result).toMatchObject({ winner: null, reason: 'level' });
  });

  const lastTurn = (enemy, objectives = []) =>
    stage({
      settings: { turns: 1 },
      objectives,
      franks: { foot: { at: [24, 20] } },
      saracens: { enemy },
    }).idle('foot', 'enemy').battle.result;

  test('an objective is held by the only side within 3″', () => {
    const well = (y) => [{ name: 'Well', at: [24, y] }];
    expect(lastTurn({ at: [24, 5] }, well(16.1))).toMatchObject({
      winner: 'franks',
      reason: 'score',
      about: { more: 1, fewer: 0 },
    });
    expect(lastTurn({ at: [24, 5] }, well(15.9)).winner).toBeNull();
    expect(lastTurn({ at: [24, 14] }, well(17)).winner).toBeNull();
  });

  test('each enemy unit removed scores', () => {
    const game = rout(1, { turns: 1 }).act('finish').idle('friend-0');
    expect(game.battle.result).toMatchObject({ winner: 'franks', reason: 'score', about: { units: 1 } });
  });

  test('on equal scores, more cards in units’ hands wins', () => {
    expect(lastTurn({ at: [24, 5], hand: [9, 12] })).toMatchObject({
      winner: 'franks',
      reason: 'cards',
      about: { more: 7, fewer: 3 },
    });
  });

  test('by default the battle is scored after turn 8', () => {
    const game = stage({ franks: { foot: { at: [24, 30] } }, saracens: { enemy: { at: [24, 5] } } });
    while (!game.battle.result) game.idle('foot', 'enemy');
    expect(game.battle.turn).toBe(8);
  });
});
