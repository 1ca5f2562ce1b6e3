import { expect, test } from 'vitest';
import { duel, LORRY, square, TANK, to } from './testing/stage.ts';

const assault = (us, them, rest) =>
  duel(8, us, them, rest).order('us', 'run', 'them', to(50, them?.role === 'vehicle' ? 54.7 : 54.2));

test('P11: the attacker strikes first, more casualties wins, and the winner sheds its pins', () => {
  const game = assault({ state: { pins: 3 } }).roll(1, 1);
  expect(game.dice).toBe('6 on 4');
  expect(game.sixes(2).dice).toBe('4 on 4');
  expect(game.sixes(1).fate('them')).toBe('overrun');
  expect(game.unit('us')).toMatchObject({ men: 5, pins: 0 });
});

test('P11: a draw is fought again, and the defender can win', () => {
  const game = assault({}, { state: { pins: 4 } })
    .sixes(1)
    .sixes(1);
  expect(game.dice).toBe('5 on 4');
  expect(game.sixes(0).sixes(1).fate('us')).toBe('overrun');
  expect(game.unit('them').pins).toBe(0);
});

test('P11: a defender that has not acted may fire first, and spends its die', () => {
  const game = assault({}, { state: { order: null } });
  expect(game.question).toMatchObject({ key: 'defend', side: 'red' });
  expect(game.answer('fire').sixes(2).sixes(2).dice).toBe('4 on 4');
  expect(game.bag[1]).toBe(1);
});

test('P11: through rough ground an assault goes only as far as an Advance', () => {
  const through = (apart) =>
    duel(apart, {}, {}, { terrain: [square('scrub', 50, 56)] }).refusal('us', 'run', 'them', to(50, 54.2));
  expect([through(6), through(7)]).toEqual([null, 'tooFarInRough P4']);
});

test('P11: if neither can harm the other, both fall back', () => {
  const game = assault({}, { ...LORRY, armour: 7 });
  expect([game.at('us'), game.at('them')]).toEqual([
    [50, 56.7],
    [50, 48],
  ]);
});

test('P11: tank hunters can destroy a tank, which never assaults', () => {
  expect(
    assault({ abilities: ['tankHunters'] }, TANK)
      .sixes(1)
      .fate('them'),
  ).toBe('overrun');
  expect(duel(8, TANK).refusal('us', 'run', 'them', to(50, 54.7))).toBe('cannotAssault P11');
});
