import { expect, test } from 'vitest';
import { available } from './heroic.ts';
import { inReserve } from './opportunity.ts';
import { stage } from './testing/stage.ts';
import { coverTest } from './wounds.ts';

/** What comes of the same play as shipped, and then with some settings. */
const either = (settings, play) => [play({}), play(settings)];

const felled = (settings, set = {}) =>
  stage({ settings })
    .clash('standoff')
    .enter({ type: 'hero', hero: 1, set: { health: 0, ...set } });

test('H1: charactersTire', () => {
  const tired = (settings) => {
    const { battle, state } = stage({ settings }).enter({ type: 'battle', set: { unrested: 6 } });
    return coverTest(battle.content, state, 0).terms.find(({ why }) => why === 'tired')?.add ?? 0;
  };
  expect(either({ charactersTire: false }, tired)).toEqual([-4, 0]);
});

test('H2: lossesTaken first are taken once, and can end the battle there', () => {
  const settings = { lossesTaken: 'first' };
  expect(either(settings, (settings) => stage({ settings }).clash('victory').sizes())).toEqual([
    [8, 8],
    [8, 7],
  ]);
  expect(stage({ settings }).turn('victory').sizes()).toEqual([8, 7]);
  expect(stage({ settings, enemy: { size: 1 } }).clash('victory').battle.result.winner).toBe('allies');
});

test('H3: loneRest', () => {
  const [usual, other] = either({ loneRest: 'withdraw' }, (settings) =>
    stage({ settings }).clash('standoff', ['rest', 'charge']),
  );
  expect([usual.state.clash.orders[0], other.state.clash.orders[0]]).toEqual(['hold', 'withdraw']);
  expect(other.told()).toContain('allies: a rest is offered in vain, and the order is to withdraw.');
});

test('H3: carryingCosts', () => {
  const carry = { type: 'heroic', carriers: { 1: 0 }, called: { 0: 20 } };
  expect(felled({}).skipTo('heroic').try(carry).reason).toBe('noSuchRoll');
  const table = felled({ carryingCosts: false }).skipTo('heroic').enter(carry);
  expect([table.phase, available(table.state), table.state.party[1].place]).toEqual(['offer', [0], 'rear']);
});

test('H5: healingRaises', () => {
  const entry = { type: 'individual', called: { 0: 20 }, pause: true };
  expect(felled({}, { place: 'rear' }).enter(entry, 3, 4).healths()[1]).toBe(7);
  expect(felled({ healingRaises: false }, { place: 'rear' }).enter(entry).healths()[1]).toBe(0);
});

const found = (settings) =>
  stage({ settings })
    .clash('standoff')
    .skipTo('heroic')
    .enter({ type: 'heroic', called: { 0: 12, 1: 20 } });

function playOne(table, wounds = {}) {
  const [opportunity] = inReserve(table.battle.content, table.state);
  return table.enter({ type: 'offer', opportunity }).enter({ type: 'opportunity', success: true, wounds });
}

test('H6: opportunitiesATurn go to the best rolls in order, but not to one who has fallen since', () => {
  expect(playOne(found({})).phase).toBe('placement');
  const two = playOne(playOne(found({ opportunitiesATurn: 2 })));
  expect(two.events('offered').map(({ leader }) => leader)).toEqual([1, 0]);
  expect(playOne(found({ opportunitiesATurn: 2 }), { 0: 99 }).phase).toBe('placement');
});

test('H8: opportunitiesReturn', () => {
  const left = (settings) => {
    const { battle, state } = stage({ settings });
    const { prepared } = battle.content;
    return inReserve(battle.content, { ...state, played: [...prepared, ...prepared.slice(1)] }).length;
  };
  expect(either({ opportunitiesReturn: true }, left)).toEqual([0, 1]);
});

test('H10: startingPlace', () => {
  expect(either({ startingPlace: 'rear' }, (settings) => stage({ settings }).state.party[0].place)).toEqual([
    'melee',
    'rear',
  ]);
});
