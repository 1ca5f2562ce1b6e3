import { expect, test } from 'vitest';
import { melee, pose, square } from './testing/stage.ts';

const tired = (fatigue) => ({ state: { fatigue } });
/** The attacker touches the defender's side. */
const sideways = { at: [60, 36], facing: 90 };
const bows = { attributes: ['archers'], at: [60, 50] };

test.each([
  ['loose order', { attacker: { formation: 'loose' } }, 1],
  ['close order', {}, 2],
  ['close order that it does not prefer', { attacker: { formation: 'loose', formed: 'close' } }, 1],
  ['a flank', { defender: sideways }, 3],
  ['the rear', { defender: { facing: 0 } }, 3],
  ['fatigue', { attacker: tired(3) }, 1],
  ['a supported front', { north: { friend: { at: [60, 33] } } }, 1],
  ['a hill', { terrain: [square('hill', 60, 30, 20)] }, 1],
  [
    'every handicap',
    { attacker: { formation: 'loose', ...tired(1) }, north: { friend: { at: [60, 33] } } },
    0,
  ],
])('C15: with %s, the allowance is as it should be', (_, position, allowance) => {
  expect(melee(position).act('attack', 'defender').fail(0).last('attacks').allowance).toBe(allowance);
});

test.each([
  [{}, 0, 2],
  [{}, 2, 1],
  [{}, 3, 0],
  [sideways, 3, 2],
])(
  'C15: against %j, %i failures of the dice drawn give %i fatigue, and the attacker none',
  (defender, failures, fatigue) => {
    const game = melee({ defender }).act('attack', 'defender').fail(failures);
    expect([game.last('attacks').dice, game.unit('defender').fatigue, game.unit('attacker').fatigue]).toEqual(
      [3, fatigue, 0],
    );
  },
);

test('C15: a die fails on 1 to 3', () => {
  expect(melee().act('attack', 'defender').answer([3, 4, 6]).last('attacks').failures).toBe(1);
});

const pair = { attacker: { at: [55.5, 42] }, south: { friend: { at: [64, 42] } } };

test('C16: a held attack adds one to the allowance and the fatigue of the next', () => {
  const game = melee(pair).act('hold', 'defender').draw('friend').act('attack', 'defender').fail(2);
  expect(game.events('attacks')).toMatchObject([{ dice: 2, allowance: 3, fatigue: 2 }]);
});

test('C16: a held attack is lost with the phase, and none can be held after a red', () => {
  const game = melee(pair).act('hold', 'defender').draw('friend', 1);
  expect(game.question.actions).not.toContain('hold');
  expect([game.act('finish').last('heldLost').count, game.board.held]).toEqual([1, []]);
});

test.each([
  ['dispersed', 2],
  ['loose', 3],
  ['close', 4],
])('C17: %s order is destroyed at %i fatigue', (formation, limit) => {
  const after = (fatigue) =>
    melee({ defender: { formation, ...tired(fatigue) } })
      .act('attack', 'defender')
      .fail(1)
      .those('destroyed');
  expect([after(limit - 2), after(limit - 1)]).toEqual([[], ['defender']]);
});

test('C17: fatigued skirmishers are useless', () => {
  expect(melee({ attacker: { formation: 'dispersed', ...tired(1) } }).question.actions).not.toContain(
    'attack',
  );
});

test('C17: only close order stands, and a hit on its flank throws it into loose order', () => {
  const struck = (defender) => melee({ defender }).act('attack', 'defender').fail(1).unit('defender');
  expect(struck({})).toMatchObject(pose(60, 38, 180));
  expect(struck({ formation: 'loose' })).toMatchObject(pose(60, 33, 180));
  expect(struck(sideways).formation).toBe('loose');
});

test('C17: foot that gives ground to horse takes one more fatigue', () => {
  const dealt = (defender) =>
    melee({ attacker: { attributes: ['mounted'] }, defender })
      .act('attack', 'defender')
      .fail(1)
      .last('attacks').fatigue;
  expect([{ formation: 'loose' }, {}, { formation: 'loose', attributes: ['mounted'] }].map(dealt)).toEqual([
    2, 1, 1,
  ]);
});

test.each([
  ['fierce', { attacker: { attributes: ['fierce'] } }, 3],
  ['big brutes', { attacker: { attributes: ['bigBrutes'] } }, 3],
  ['pikemen', { defender: { attributes: ['pikemen'] } }, 1],
  ['pikemen taken in the flank', { defender: { attributes: ['pikemen'], ...sideways } }, 3],
  ['protected, in melee', { defender: { attributes: ['protected'] } }, 2],
  ['protected, under arrows', { attacker: bows, defender: { attributes: ['protected'] } }, 1],
])('C18: %s', (_, position, allowance) => {
  expect(melee(position).act('attack', 'defender').fail(0).last('attacks').allowance).toBe(allowance);
});

test('C18: heavy troops blunt a charge, but not the fight that follows', () => {
  const allowance = (y, ...legs) =>
    melee({ attacker: { at: [60, y] }, defender: { attributes: ['heavy'] } })
      .act('attack', 'defender', ...legs)
      .fail(0)
      .last('attacks').allowance;
  expect([allowance(45, pose(60, 42)), allowance(42)]).toEqual([1, 2]);
});

test('C17: troops that stand firm give no ground', () => {
  const abilities = { stubborn: { name: 'Stubborn', effects: [{ at: 'standsFirm', add: 1 }] } };
  const game = melee({ abilities, defender: { formation: 'loose', attributes: ['stubborn'] } })
    .act('attack', 'defender')
    .fail(1);
  expect(game.unit('defender')).toMatchObject(pose(60, 37, 180));
});

test.each([
  ['archers', 16, undefined],
  ['archers', 16.5, 'outOfBowshot'],
  ['mixedArchers', 12, undefined],
  ['mixedArchers', 12.5, 'outOfBowshot'],
  ['fierce', 2, 'notInContact'],
])('C18: %s attacking from %d steps are refused for: %s', (attribute, gap, reason) => {
  expect(melee({ attacker: { attributes: [attribute], at: [60, 42 + gap] } }).why('attack', 'defender')).toBe(
    reason,
  );
});

test('C18: a feigned flight draws a charge on in disorder', () => {
  const game = melee({
    attacker: { at: [60, 45] },
    defender: { formation: 'loose', attributes: ['feignedFlight'] },
  });
  game.act('attack', 'defender', pose(60, 42)).fail(3);
  expect(game.unit('defender')).toMatchObject(pose(60, 29, 180));
  expect(game.unit('attacker')).toMatchObject({ formation: 'loose', ...pose(60, 39) });
});
