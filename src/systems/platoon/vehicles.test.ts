import { expect, test } from 'vitest';
import { crewOf, duel, LORRY, stage, TANK, to } from './testing/stage.ts';

/** A bazooka's hit, at +5, on the front of a tank. */
const hit = (them = {}) =>
  duel(8, crewOf('bazooka'), { ...TANK, ...them })
    .order('us', 'fire', 'them')
    .sixes(1);

test('P10: the table of effects', () => {
  expect(hit().roll(3).unit('them')).toMatchObject({ pins: 1, order: 'fire' });
  expect(hit().roll(5).roll(1).unit('them')).toMatchObject({ pins: 2, order: 'down', immobilised: false });
  expect(hit().roll(5).roll(2).unit('them').immobilised).toBe(true);
  expect(hit().roll(5).roll(3).roll(3, 4).unit('them').order).toBe('down');
  expect(hit().roll(5).roll(3).roll(4, 4).fate('them')).toBe('abandoned');
  expect(hit().roll(5).roll(4).fate('them')).toBe('wrecked');
});

test('P10: 3 less if the value is only equalled, and twice if it is beaten by 3', () => {
  expect(hit().roll(4).roll(5).last('pierces').effects).toEqual(['immobilised']);
  expect(hit({ armour: 8 }).roll(6).roll(1).roll(2).last('pierces').effects).toEqual([
    'stunned',
    'immobilised',
  ]);
});

test('P10: an immobilised vehicle cannot move, and a second time is the end of it', () => {
  expect(duel(20, { ...TANK, state: { immobilised: true } }).refusal('us', 'advance', null, to(50, 70))).toBe(
    'immobilised P10',
  );
  expect(
    hit({ state: { immobilised: true } })
      .roll(5)
      .roll(2)
      .fate('them'),
  ).toBe('wrecked');
});

test('P10: men board with a Run, ride along, and leave with an Advance', () => {
  const convoy = (seats) =>
    stage({ blue: { us: { at: [50, 80] }, lorry: { ...LORRY, seats, at: [50, 70] } } });
  expect(convoy(5).refusal('us', 'run', 'lorry', to(50, 74.7))).toBe('noSeats P10');
  const game = convoy(6).order('us', 'run', 'lorry', to(50, 74.7)).order('lorry', 'run', null, to(50, 50));
  expect([game.unit('us').aboard, game.at('us')]).toEqual(['lorry', [50, 50]]);
  game.idle().answer([], []);
  expect(game.refusal('us', 'ambush')).toBe('aboard P10');
  expect(game.order('us', 'advance', null, to(55, 50)).unit('us').aboard).toBeNull();
});

test('P10: passengers cannot be shot at, and take a die of hits from the wreck', () => {
  const game = duel(8, crewOf('bazooka'), { ...LORRY, armour: 9 }, { red: { riders: { aboard: 'them' } } });
  expect(game.refusal('us', 'fire', 'riders')).toBe('targetAboard P10');
  expect(game.order('us', 'fire', 'them').sixes(1).roll(5).roll(6).roll(4).dice).toBe('4 on 4');
  expect(game.sixes(2).unit('riders')).toMatchObject({ men: 4, pins: 1, aboard: null });
});
