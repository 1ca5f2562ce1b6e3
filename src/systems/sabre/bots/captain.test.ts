import { expect, test } from 'vitest';
import { gap } from '../../../field/body.ts';
import { duel, FOOT, MUSKETS, stage } from '../testing/stage.ts';

const HUSSARS = { skill: 5, armour: 5, morale: 8, melee: 2, impetus: 2 };
const SABRES = { melee: 2, impetus: 1 };

test('it budgets its points: the best uses first, and no bid that would leave an order unpaid', () => {
  const short = { blueChief: { role: 'chief', command: 1, cost: 0, at: [50, 90] } };
  const others = { weak: { at: [25, 59], melee: 2 }, idle: { at: [80, 90], state: { wounds: 1 } } };
  const game = duel(
    15,
    { ...HUSSARS, order: 'move' },
    {},
    { blue: { ...short, ...others }, red: { mark: { at: [25, 40] } } },
  );
  expect(game.advice()).toBe(0);
  expect(game.begin().advice()).toEqual([{ thing: 'charge', piece: 'us' }]);
});

test('it bids its spare points when a charge is at stake, and goes first', () => {
  expect(duel(45, HUSSARS).advice()).toBe(0);
  const game = duel(15, HUSSARS);
  expect(game.advice()).toBe(3);
  expect(game.answer(3, 0, [9], [1]).advice()).toBe('first');
});

test('it times a charge for impetus: it closes to a gallop’s distance, and then picks the target that it can gallop at', () => {
  const game = duel(34, { ...HUSSARS, order: 'move' }, FOOT)
    .toMovement()
    .pick('us');
  const apart = gap(game.answer(game.advice()).unit('us'), game.unit('them'));
  expect(apart).toBeGreaterThanOrEqual(1000);
  expect(apart).toBeLessThanOrEqual(2000);
  const both = duel(14, HUSSARS, {}, { red: { near: { at: [63, 49] } } })
    .toMovement()
    .pick('us');
  expect(both.answer(both.advice()).last('contact')).toMatchObject({ target: 'them', impetus: true });
});

test('too near for impetus, it pulls back, unless this is the last turn', () => {
  const lancers = { ...HUSSARS, abilities: ['longLance', 'wings'] };
  const near = (order, rest) => duel(6, { ...lancers, order }, { ...SABRES, armour: 4 }, rest);
  expect(near('charge').begin().advice()).toContainEqual({ thing: 'move', piece: 'us' });
  expect(near('charge').toMovement().pick('us').advice().action).toBe('move');
  const game = near('move').toMovement().pick('us');
  expect(gap(game.answer(game.advice()).unit('us'), game.unit('them'))).toBeGreaterThanOrEqual(1000);
  const last = near('charge', { settings: { turns: 1 } });
  expect(last.toMovement().pick('us').advice().action).toBe('charge');
});

test('from too near, it spends a turn making room, and then charges with impetus', () => {
  const game = duel(
    6,
    { ...HUSSARS, abilities: ['longLance', 'wings'] },
    { ...SABRES, armour: 4, order: 'defend' },
  );
  for (let turn = 0; turn < 2; turn++) {
    game.begin();
    game.answer(game.advice()).give().pick('us');
    game.answer(game.advice());
    if (turn === 0) game.toCombat();
  }
  expect(game.last('contact')).toMatchObject({ unit: 'us', target: 'them', impetus: true });
});

test('it does not wait for impetus against an enemy in flight', () => {
  const game = duel(6, HUSSARS, { ...SABRES, state: { nerve: 'fleeing', order: null } })
    .toMovement()
    .pick('us');
  expect(game.advice()).toMatchObject({ action: 'charge', target: 'them' });
});

test('with the enemy two moves off, it goes second, and gallops at them once they have moved', () => {
  const game = duel(28, HUSSARS, { order: 'move' });
  expect(game.answer(0, 0, [9], [1]).advice()).toBe('second');
  game.answer('second').give().give().move('them').answer(null).pick('us');
  game.answer(game.advice()).toCombat();
  expect(game.last('contact')).toMatchObject({ unit: 'us', impetus: true });
});

test('it tells threatened horse to be ready, and counter-charges', () => {
  const game = duel(16, HUSSARS, { ...SABRES, armour: 3 })
    .begin()
    .give();
  expect(game.advice()).toContainEqual({ thing: 'charge', piece: 'them' });
  expect(game.answer(game.advice()).charge('us', 'them').advice()).toBe('counter');
});

test('it puts foot on Defend as horse comes near, and holds it there', () => {
  const foot = { ...MUSKETS, shooting: 2, at: [50, 60] };
  const game = stage({
    blue: { foot },
    red: { horse: { ...HUSSARS, at: [50, 38] } },
    objectives: [[50, 62]],
  }).begin();
  expect(game.advice()).toContainEqual({ thing: 'defend', piece: 'foot' });
  game.answer(game.advice()).give().pick('foot');
  expect(game.advice().legs).toEqual([]);
  game.move('foot').toCombat().succeed(0).begin();
  expect(game.advice().map(({ piece }) => piece)).not.toContain('foot');
});
