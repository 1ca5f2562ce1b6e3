import { describe, expect, test } from 'vitest';
import { melee, stage } from './testing/stage.ts';

/** A gruesome kill at (50, 47.5), with a witness. */
const horror = (witness = {}, rest = {}) =>
  melee({ attacker: { combat: 3 }, red: { witness: { at: [60, 40], ...witness } }, ...rest }).dice(6, 1);

describe('W8: morale', () => {
  test('a gruesome kill tests friends within Long', () => {
    expect(horror({ at: [70.5, 47.5] }).question.key).toBe('morale');
    expect(horror({ at: [70.6, 47.5] }).question.key).toBe('act');
  });

  test('each failure of three Quality dice is a move toward its own edge', () => {
    expect(horror().roll(4, 5, 6).at('witness')).toEqual([60, 40]);
    expect(horror().roll(1, 2, 6).at('witness')).toEqual([60, 16]);
  });

  test('three failures remove it', () => {
    expect(horror().roll(1, 2, 3).fate('witness')).toBe('fled');
  });

  test('so does running off the table', () => {
    const game = melee({
      attacker: { at: [50, 10], combat: 3 },
      defender: { at: [50, 7.5] },
      red: { witness: { at: [60, 8] } },
    });
    expect(game.dice(6, 1).roll(1, 6, 6).fate('witness')).toBe('fled');
  });

  test('a fallen figure spends its first failure on standing up', () => {
    const game = horror({ state: { fallen: true } }).roll(1, 6, 6);
    expect([game.figure('witness').fallen, game.at('witness')]).toEqual([false, [60, 40]]);
  });

  test('a figure that flees from contact takes a free hack', () => {
    expect(
      horror({}, { blue: { guard: { at: [60, 42.5] } } })
        .roll(1, 6, 6)
        .dice(6, 2)
        .fate('witness'),
    ).toBe('killed');
  });

  test('the whole band tests on its leader’s loss', () => {
    const game = melee({ defender: { rules: ['leader'] } })
      .dice(6, 2)
      .roll(6, 6, 6);
    expect(game.last('morale')).toMatchObject({ figure: game.id('redSentry'), cause: 'leader' });
  });

  test('and once on falling to half strength', () => {
    const red = { second: { at: [52.5, 50] }, third: { at: [47.5, 50] } };
    const game = melee({
      attacker: { combat: 6, rules: ['combatMaster'] },
      red,
      settings: { shakenPercent: 50 },
    }).dice(4, 2);
    expect(game.question.key).toBe('act');
    game.act('melee', 'second').dice(3, 2).roll(6, 6, 6).roll(6, 6, 6).act('melee', 'third').dice(2, 2);
    expect([game.fate('third'), game.events('morale').map(({ cause }) => cause), game.question.key]).toEqual([
      'killed',
      ['half', 'half'],
      'choose',
    ]);
  });
});

describe('W8: victory', () => {
  test('a band that breaks loses', () => {
    expect(melee({ settings: { breakPercent: 50 } }).dice(6, 2).battle.result).toMatchObject({
      winner: 'blue',
      reason: 'broken',
    });
  });

  test('so does one that loses its last vital figure', () => {
    const game = melee({ defender: { rules: ['lowCaster'] }, settings: { vital: 'casters' } });
    expect(game.dice(6, 2).battle.result).toMatchObject({ winner: 'blue', reason: 'vital' });
  });

  test('at the last turn, the enemies removed and the objectives held are scored', () => {
    const game = melee({ settings: { turns: 1 }, objectives: [{ name: 'Well', at: [95, 5] }] })
      .dice(6, 2)
      .pass(2);
    expect(game.battle.result).toMatchObject({
      winner: 'red',
      reason: 'score',
      about: { more: 40, fewer: 15 },
    });
    expect(stage({ settings: { turns: 1 } }).pass(2).battle.result).toMatchObject({ winner: null });
  });
});
