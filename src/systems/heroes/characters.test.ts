import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { heroes } from './index.ts';
import { SETTINGS } from './settings/index.ts';
import { catalogue, deeds, stage } from './testing/stage.ts';

describe('H4: the individual phase', () => {
  test.each([
    ['hold', 'standoff', false, false, 1],
    ['charge', 'standoff', false, false, 2],
    ['flee', 'defeat', false, false, 3],
    ['assault', 'defeat', false, false, 2],
    ['charge', 'victory', false, false, 1],
    ['charge', 'defeat', true, false, 2],
    ['charge', 'defeat', true, true, 1],
    ['hold', 'victory', true, true, 0],
  ])('%s, %s, armour %s, test passed %s: %i dice', (order, outcome, armour, passes, dice) => {
    const table = stage({ party: [{ name: 'Ada', sense: 0, armour }] }).clash(outcome, [order, 'hold']);
    table.enter({ type: 'individual' }, passes ? 15 : 14, ...Array(dice).fill(2));
    expect(table.healths()).toEqual([20 - 2 * dice]);
  });

  test('the test is against the difficulty of their own army', () => {
    const table = stage({ allies: { difficulty: 9 }, enemy: { difficulty: 30 } }).clash('victory');
    expect(table.enter({ type: 'individual' }, 5, 5).events('cover')).toMatchObject([
      { difficulty: 9, passed: true },
      { passed: false },
    ]);
  });

  test.each([
    [3, 1],
    [7, 1],
    [8, 2],
    [13, 3],
  ])('%i damage is %i wound levels', (called, levels) => {
    const table = stage({ settings: { health: 'woundLevels' }, party: [{ name: 'Ada', sense: 0 }] }).clash(
      'defeat',
      ['charge', 'hold'],
    );
    table.enter({ type: 'individual', pause: true }, 1).enter({ type: 'damage', called: { 0: called } });
    expect(table.healths()).toEqual([4 - levels]);
  });

  test('the log shows the arithmetic', () => {
    const table = stage({ party: [{ name: 'Ada', sense: 0, armour: true }] }).clash('defeat', [
      'charge',
      'hold',
    ]);
    const [event] = table.enter({ type: 'individual' }, 1, 6, 1).events('damage');
    const { text, details } = table.voice.line({ event });
    expect(text).toBe('Ada loses 7 hit points (13 left).');
    expect(details[0].text.replaceAll('\u00a0', ' ')).toBe(
      '1 melee +1 charge +1 defeat −1 armour = 2d6 → 7 rolled',
    );
  });

  test('the odds of a lost charge are half those of 2d6 and half those of 3d6', () => {
    const args = { order: 'charge', outcome: 'defeat', armour: false, sense: 4, difficulty: 15 };
    const { outcomes, total } = enumerate((chance) =>
      heroes.procedures.wounds.run(chance, args, defaultSettings(SETTINGS)),
    );
    const in432 = Object.fromEntries(
      outcomes.map(({ value, weight }) => [value, Number((weight * 432n) / total)]),
    );
    expect(in432).toMatchObject({ 2: 6, 3: 12 + 1, 7: 36 + 15, 12: 6 + 25, 13: 21, 18: 1 });
  });
});

test('H5: the rear guard is safe, and heals 2d6 up to the maximum, or does something else', () => {
  const party = ['Ada', 'Bran', 'Cy'].map((name) => ({ name, sense: 0 }));
  const table = stage({ party });
  for (const [hero, health] of [0, 17, 5].entries())
    table.enter({ type: 'hero', hero, set: { place: 'rear', health } });
  table.clash('defeat', ['charge', 'hold']).enter({ type: 'individual', busy: [2] }, 3, 4, 6, 6);
  expect(table.healths()).toEqual([7, 20, 5]);
  expect(table.phase).toBe('placement');
});

describe('H6: the heroic phase', () => {
  test.each([
    ['victory', 16],
    ['standoff', 14],
    ['defeat', 12],
  ])('in %s a 10 with Battle Sense 4 makes %i, against the enemy’s difficulty', (outcome, total) => {
    const table = stage({ enemy: { difficulty: 13 } })
      .clash(outcome)
      .skipTo('heroic')
      .enter({ type: 'heroic' }, 10, 1);
    expect(table.events('search')[0]).toMatchObject({ total, difficulty: 13 });
    expect(table.phase).toBe(total >= 13 ? 'offer' : 'placement');
  });

  test('two passes give one opportunity, which the better leads and the other may join', () => {
    const table = stage().clash('standoff').skipTo('heroic').enter({ type: 'heroic' }, 12, 17);
    expect(table.enter({ type: 'offer', opportunity: 'giant' }).state.exploit).toMatchObject({
      leader: 1,
      friends: [0],
    });
    expect(table.enter({ type: 'opportunity', success: true }).phase).toBe('placement');
  });
});

describe('H7: opportunities', () => {
  test.each([
    [true, 12],
    [false, 8],
  ])('with success %s, the next Art of War is %i, and only the next', (success, total) => {
    const table = stage().clash('standoff').offer('cut-supplies').enter({ type: 'opportunity', success });
    table.skipTo('orders').turn('standoff').turn('standoff');
    expect(table.events('artOfWar').map((event) => event.total)).toEqual([10, 10, total, 10, 10, 10]);
  });

  test('its rounds are counted and its wounds recorded', () => {
    const table = stage().clash('standoff').offer('giant').enter({ type: 'round', round: 4 });
    table.enter({ type: 'opportunity', success: true, wounds: { 0: 25, 1: 3 } });
    expect(table.events('settled')).toMatchObject([{ round: 4 }]);
    expect(table.state.party).toMatchObject([
      { health: 0, wounds: 20, falls: 1 },
      { health: 17, wounds: 3, falls: 0 },
    ]);
  });

  test.each([
    [60, true],
    [61, false],
  ])('left to the dice, a %i is success %s, and each suffers a die', (percentile, success) => {
    const table = stage().clash('standoff').offer('giant').enter({ type: 'opportunity' }, percentile, 2, 5);
    expect(table.events('settled')).toMatchObject([{ success, byDice: true }]);
    expect(table.healths()).toEqual([18, 15]);
  });

  test.each([
    ['enemyShaken', { armies: [{}, { morale: 3 }] }],
    ['enemyThinned', { armies: [{}, { size: 7 }] }],
    ['enemyHungry', { armies: [{}, { supplies: 1 }] }],
    ['generalHindered', { armies: [{}, { artOfWar: -1 }] }],
    ['groundDenied', { armies: [{}, { denied: true }] }],
    ['wallsBreached', { armies: [{}, { walls: 0 }] }],
    ['wallsMended', { armies: [{ walls: 2 }, {}] }],
    ['alliesHeartened', { armies: [{ morale: 4 }, {}] }],
    ['alliesFed', { armies: [{ supplies: 3 }, {}] }],
    ['alliesShaken', { armies: [{ morale: 2 }, {}] }],
    ['alliesThinned', { armies: [{ size: 7 }, {}] }],
    ['alliesHungry', { armies: [{ supplies: 1 }, {}] }],
    ['leaderHindered', { party: [{ modifier: -1 }, { modifier: 0 }] }],
  ])('the side effect %s comes only with its outcome', (onSuccess, changed) => {
    const after = (success) =>
      stage({ allies: { supplies: 2, walls: 2, morale: 'trained' }, enemy: { supplies: 2, walls: 1 } })
        .enter({ type: 'army', army: 0, set: { walls: 0 } })
        .clash('standoff')
        .offer({ name: 'A deed', objective: 'Do it.', score: 1, onSuccess })
        .enter({ type: 'opportunity', success }).state;
    expect(after(true)).toMatchObject(changed);
    expect(after(false)).not.toMatchObject(changed);
  });

  test('an enemy that is denied the ground cannot attack for one turn', () => {
    const table = stage()
      .clash('standoff')
      .offer('bridge')
      .enter({ type: 'opportunity', success: true })
      .skipTo('orders');
    expect(table.try({ type: 'orders', commands: ['hold', 'assault'] })).toEqual({
      reason: 'groundDenied',
      rule: 'H7',
    });
    expect(table.turn('standoff').clash('standoff', ['hold', 'assault']).phase).toBe('individual');
  });
});

describe('H8: preparing them', () => {
  test('twenty are shipped, over several genres, and the source’s keep its numbers', () => {
    const all = Object.values(deeds.opportunities);
    expect(all).toHaveLength(20);
    expect(new Set(all.map(({ genre }) => genre)).size).toBeGreaterThan(4);
    expect(deeds.opportunities).toMatchObject({
      'cut-supplies': { score: 2, rounds: 10 },
      giant: { score: 1 },
      'rain-of-fire': { score: 3 },
      standard: { score: 1, burden: 2, onSuccess: 'enemyShaken' },
    });
  });

  test('a battle with fewer than five, or with an unknown one, is refused', () => {
    const problems = [];
    const siege = { ...deeds.scenarios.siege, opportunities: ['giant', 'gaint', 'giant'] };
    heroes.format.check({ ...deeds, scenarios: { siege } }, (path, { en }) =>
      problems.push(`${path.join('.')}: ${en}`),
    );
    expect(problems).toEqual([
      expect.stringMatching(/^scenarios.siege.opportunities: Prepare at least 5/),
      expect.stringMatching(/opportunities.1: No opportunity is called “gaint”.*giant/),
      expect.stringMatching(/opportunities.2: “giant” is listed twice/),
    ]);
  });

  test.each([
    ['d20', 'siege'],
    ['two-dice', 'barrow-road'],
    ['roll-and-keep', 'red-maples'],
  ])('the preset %s has the dice of %s', async (preset, id) => {
    const scenario = `heroes/${id}`;
    const [plain, ruled] = await Promise.all(
      [[], [`heroes/${preset}`]].map((houseRules) => catalogue.loadSetup({ scenario, houseRules })),
    );
    expect(ruled.setup.pack.settings).toEqual(plain.setup.pack.settings);
  });
});

test.each([
  [true, 6, 2],
  [false, 0, 0],
])(
  'H9: the leader earns 1.5 times the experience and a friend 0.5; glory comes with success (%s)',
  (success, leader, friend) => {
    const { party } = stage()
      .clash('standoff')
      .offer('cut-supplies')
      .enter({ type: 'opportunity', success }).state;
    expect(party).toMatchObject([
      { experience: 300, glory: leader },
      { experience: 100, glory: friend },
    ]);
  },
);

test('H10: reaching the rear takes Battle Sense against 10, and returning is free', () => {
  const table = stage()
    .clash('standoff')
    .skipTo('placement')
    .enter({ type: 'placement', moving: [0, 1] }, 6, 9);
  expect(table.state.party.map(({ place }) => place)).toEqual(['rear', 'melee']);
  table
    .clash('standoff')
    .skipTo('placement')
    .enter({ type: 'placement', moving: [0] });
  expect(table.state.party[0].place).toBe('melee');
});
