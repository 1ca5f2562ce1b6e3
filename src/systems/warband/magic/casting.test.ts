import { describe, expect, test } from 'vitest';
import { casting, stage, to } from '../testing/stage.ts';

const spells = (game) => game.question.actions.filter((action) => action.startsWith('cast:'));

describe('W13, W14: power', () => {
  test('W13: there is no declaration, and no burn-out', () => {
    const game = stage({ blue: { mage: { at: [50, 50], rules: ['magicUser'] } } }).activate('mage', 1, 1, 1);
    expect(spells(game.pass().activate('mage', 6))).toEqual(['cast:bolt:1', 'cast:transfix:1']);
  });

  test('W14: power is at most the level', () => {
    const powers = (rule) => spells(casting('redIron', { mage: { rules: [rule] } })).length;
    expect(['lowCaster', 'mediumCaster', 'highCaster'].map(powers)).toEqual([1, 2, 3]);
  });

  test('W14: it is paid for in successes, so a move leaves less', () => {
    const game = casting('redIron');
    expect(game.refusal('cast:redIron:3', 'friend', to(50, 55))).toBe('tooLittlePower W14');
    expect(game.cast('redIron', 1, 'mage', to(50, 55)).roll(6).question.about.actions).toBe(1);
  });

  test('W14: it sets the range, the targets and the resistance dice', () => {
    const red = { second: { at: [40, 50] }, third: { at: [50, 60] } };
    const game = casting('chokingSmoke', { enemy: { at: [50, 37] }, red });
    expect(game.refusal('cast:chokingSmoke:1', 'enemy')).toBe('outOfReach W14');
    expect(game.cast('chokingSmoke', 2, 'enemy').question).toMatchObject({ key: 'moreTargets', most: 1 });
    expect(game.pick('third').question.roll.pools[0].dice).toBe(2);
  });

  test('W14: there is one spell an activation', () => {
    expect(spells(casting('redIron').cast('redIron', 1, 'friend').roll(6))).toEqual([]);
  });
});

describe('W15: the reserve', () => {
  test('unspent successes are banked up to the level, and kept', () => {
    const banked = (rule) =>
      casting('redIron', { mage: { rules: [rule] } })
        .pass(4)
        .figure('mage').reserve;
    expect([banked('lowCaster'), banked('highCaster')]).toEqual([1, 3]);
  });

  test('it pays for a spell after three moves', () => {
    const game = casting('redIron', { mage: { state: { reserve: 1 } } }).move(
      to(50, 60),
      to(50, 70),
      to(50, 80),
    );
    expect(game.question.legs).toBe(0);
    expect(game.cast('redIron', 1, 'mage').roll(6).figure('mage').reserve).toBe(0);
  });

  test('it pays for nothing else', () => {
    const game = casting('redIron', { mage: { state: { reserve: 3 } } }).move(to(50, 60), to(50, 56));
    expect(game.refusal('melee', 'enemy', to(50, 45))).toBe('tooFewActions W3');
  });
});

describe('W16: the four types', () => {
  test('an attack is a shot at Combat equal to power', () => {
    expect(casting('bolt').cast('bolt', 3, 'enemy').dice(5, 2).fate('enemy')).toBe('killed');
  });

  test('a debuff works on any failure of the target', () => {
    const combat = (...faces) =>
      casting('chokingSmoke')
        .cast('chokingSmoke', 2, 'enemy')
        .roll(...faces)
        .combat('enemy');
    expect([combat(4, 4), combat(4, 3)]).toEqual([2, 1]);
  });

  test('a buff loses a target for each failure of the caster', () => {
    const game = casting('redIron').cast('redIron', 2, 'friend').pick('mage').roll(6, 1).pick('mage');
    expect([game.combat('mage'), game.combat('friend')]).toEqual([3, 2]);
  });

  test('control is spoiled by any failure of the caster', () => {
    const where = (...faces) =>
      casting('furnaceBreath')
        .cast('furnaceBreath', 2, 'enemy')
        .roll(...faces)
        .at('enemy');
    expect([where(6, 3), where(6, 4)]).toEqual([
      [50, 42.5],
      [50, 35],
    ]);
  });

  test('a buff is for friends, and a debuff for enemies', () => {
    expect(casting('redIron').refusal('cast:redIron:1', 'enemy')).toBe('needsFriend W16');
    expect(casting('chokingSmoke').refusal('cast:chokingSmoke:1', 'friend')).toBe('needsEnemy W16');
  });
});

describe('W17: choosing spells', () => {
  const caster = (x, list) => ({ at: [x, 50], rules: ['lowCaster'], list });
  const student = () =>
    stage({ fromTheStart: true, blue: { mage: caster(50) } })
      .roll(6)
      .roll(1)
      .answer('ember');

  test('two dice give two spells of a list', () => {
    expect(student().roll(2).roll(5).answer(null).figure('mage').spells).toEqual(['redIron', 'hotBlood']);
  });

  test('on a double the second is picked freely', () => {
    expect(student().roll(1).roll(1).answer('slagHeap').figure('mage').spells).toEqual([
      'fireDart',
      'slagHeap',
    ]);
  });

  test('one may be swapped for the list’s first', () => {
    expect(student().roll(2).roll(5).answer('hotBlood').figure('mage').spells).toEqual([
      'redIron',
      'fireDart',
    ]);
  });

  test('players take turns, the winner of initiative first', () => {
    const game = stage({
      fromTheStart: true,
      blue: { a: caster(10, 'mist') },
      red: { b: caster(20, 'dawn'), c: caster(30, 'dawn') },
    });
    game.answer([1], [6], [1], [2], [1], [2], [1], [2]);
    expect(game.events('learns').map(({ figure }) => figure)).toEqual(['b', 'a', 'c'].map(game.id));
  });
});
