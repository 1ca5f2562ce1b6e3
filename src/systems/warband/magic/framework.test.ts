import { describe, expect, test } from 'vitest';
import { complaints } from '../testing/stage.ts';

const check = (type, ...effects) => complaints({ spells: { mine: { name: 'Mine', type, effects } } });

describe('W21: a spell of one’s own', () => {
  test('effects of one type are accepted', () => {
    expect(
      check(
        'debuff',
        { do: 'combat', by: -1 },
        { do: 'give', rules: 'slow' },
        { do: 'remove', rules: 'tough' },
      ),
    ).toEqual([]);
  });

  test('effects of two types are refused, and named', () => {
    expect(check('attack', { do: 'strike' }, { do: 'quality', by: 1 })).toEqual([
      'A spell is of exactly one type, but here “strike” is an attack and “quality by 1” is a buff (W16, W21).',
    ]);
    expect(check('buff', { do: 'give', rules: ['tough', 'slow'] })).toEqual([
      expect.stringContaining('“give slow” is a debuff'),
    ]);
  });

  test('an effect of no type is refused, as a special rule’s business', () => {
    expect(check('buff', { do: 'makeLight' })).toEqual([
      expect.stringMatching(/“makeLight” belongs to none.*special rule \(W21\)/),
    ]);
  });

  test('a misspelt effect is given its nearest', () => {
    expect(check('debuff', { do: 'transfx' })).toEqual([expect.stringContaining('transfix')]);
  });

  test('a spell is of the type that it claims', () => {
    expect(check('buff', { do: 'weather' })).toEqual([
      'This spell says “buff”, but “weather” is control (W16, W21).',
    ]);
  });

  test('a special rule carried by an attack is part of the attack', () => {
    expect(check('attack', { do: 'strike', rules: ['assassin', 'poison'] })).toEqual([]);
  });

  test('no spell lifts the activation rules', () => {
    expect(check('buff', { do: 'extraAction', by: 1 })).toEqual([
      expect.stringContaining('would lift the activation rules'),
    ]);
  });

  test.each(['undead', 'highCaster', 'leader'])('no spell makes a figure %s', (rule) => {
    expect(check('buff', { do: 'give', rules: rule })).toEqual([
      expect.stringContaining('part of what a figure is'),
    ]);
  });

  test('control over friends and over enemies makes two spells', () => {
    expect(check('control', { do: 'teleport' }, { do: 'push' })).toEqual([
      expect.stringContaining('same targets'),
    ]);
  });

  test('it lasts some turns, or the battle', () => {
    const mine = { name: 'Mine', type: 'buff', lasts: 'forever', effects: [{ do: 'cure' }] };
    expect(complaints({ spells: { mine } })).toEqual([expect.stringContaining('from 1 to 20, or “battle”')]);
  });

  test('an effect has the keys that it needs, and no others', () => {
    expect(check('control', { do: 'terrain', by: 2 })).toEqual([
      '“terrain” has no use for “by”.',
      '“terrain” needs “terrain”.',
    ]);
  });
});
