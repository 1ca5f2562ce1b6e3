import { expect, test } from 'vitest';
import { batteryChecks } from '../../battery/index.ts';
import { intruderAmong } from './deployment.ts';
import { card, catalogue, melee, pose, reserves, square, stage } from './testing/stage.ts';

/** What comes of the same play as shipped, and then with some settings. */
const either = (settings, play) => [play({}), play(settings)];

const lone = (settings, unit = {}, rest = {}) =>
  stage({
    south: { unit: { at: [60, 60], ...unit }, ...reserves('south') },
    north: reserves('north'),
    settings,
    ...rest,
  });

test('C3: woodsDifficult', () => {
  const enters = (settings) =>
    lone(settings, { formation: 'loose' }, { terrain: [square('wood', 60, 50, 10)] })
      .begin()
      .draw('unit')
      .why('finish', null, pose(60, 54));
  expect(either({ woodsDifficult: false }, enters)).toEqual(['ground', undefined]);
});

test('C3: wallsBroken', () => {
  const terrain = [
    {
      kind: 'wall',
      wall: [
        [50, 57],
        [70, 57],
      ],
    },
  ];
  const crosses = (settings) =>
    lone(settings, {}, { terrain }).begin().draw('unit').why('finish', null, pose(60, 54));
  expect(either({ wallsBroken: false }, crosses)).toEqual(['ground', undefined]);
});

test('C4: mixing excuses a unit that touches its own division, and no other', () => {
  const mixed = (y) => (settings) => {
    const south = {
      left: { at: [40, 60] },
      right: { at: [80, 60] },
      guest: { at: [60, 60], division: 2 },
      mate: { at: [60, y], division: 2 },
    };
    const { content, board } = stage({ south, north: reserves('north'), settings });
    return intruderAmong(content, board.units.slice(0, 4)) !== undefined;
  };
  expect(either({ mixing: 'alone' }, mixed(64))).toEqual([true, false]);
  expect(either({ mixing: 'alone' }, mixed(72))).toEqual([true, true]);
});

test('C4: cardFocus lets a lower card activate the general’s division, and no other', () => {
  const south = {
    chief: { at: [40, 60], manoeuvre: 6, general: true },
    wing: { at: [55, 60], manoeuvre: 6, division: 2 },
  };
  const able = (settings) =>
    stage({
      south,
      north: reserves('north'),
      cards: ['2h 3h 5h'],
      settings: { activation: 'hand', ...settings },
    }).fail(0, 1).options;
  expect(either({ cardFocus: 1 }, able)).toEqual([[], ['chief']]);
});

test('C6: tiedStakes', () => {
  const spent = (settings) => lone(settings).answer(1, 1, 1, [3], [3]).board.command.discards[1].blue;
  expect(either({ tiedStakes: 'discarded' }, spent)).toEqual([0, 1]);
});

test('C8: mayGiveUp', () => {
  const refused = (settings) =>
    stage({ south: reserves('south'), north: reserves('north'), settings })
      .begin()
      .refusal(null) !== null;
  expect(either({ mayGiveUp: false }, refused)).toEqual([false, true]);
});

test('C12: mayStandDown', () => {
  const passing = (settings) =>
    lone({ activation: 'hand', ...settings }, {}, { cards: ['2h 3h Kh'] })
      .fail(0, 1)
      .answer(null);
  expect(passing({}).answer(null).last('standsDown').side).toBe('south');
  const game = passing({ mayStandDown: false });
  expect(game.refusal(null)).not.toBeNull();
  expect(game.answer(card('2h')).last('swaps').side).toBe('south');
});

test('C14: formInMelee', () => {
  const forms = (settings) => melee({ settings }).why('loose');
  expect(either({ formInMelee: true }, forms)).toEqual(['formsInMelee', undefined]);
});

test('C19: redUnderColours, which leaves the pool’s red alone', () => {
  const reds = (morale) => (settings) =>
    melee({ settings: { morale, ...settings }, defender: { state: { fatigue: 3 } } })
      .act('attack', 'defender')
      .fail(0)
      .events('addsRed').length;
  expect(either({ redUnderColours: false }, reds('colours'))).toEqual([1, 0]);
  expect(either({ redUnderColours: false }, reds('pool'))).toEqual([1, 1]);
});

test('C21: moraleValues, worked out, are the source’s 4 for warriors and 8 for guards', () => {
  const south = {
    guard: { at: [20, 60], value: 2, attributes: ['guard'], morale: 1 },
    warriors: { at: [40, 60], morale: 1 },
    levy: { at: [60, 60], value: 4, morale: 1 },
  };
  const values = (settings) =>
    stage({ south, north: reserves('north'), settings }).content.hosts[0].profiles.map(
      ({ entry }) => entry.morale,
    );
  expect(either({ moraleValues: 'derived' }, values)).toEqual([
    [1, 1, 1],
    [8, 4, 2],
  ]);
});

test.each(['bag', 'hand'])('captains obey every other ruling, with the %s', async (activation) => {
  const settings = {
    activation,
    morale: 'colours',
    turns: 4,
    cardFocus: 1,
    tiedStakes: 'discarded',
    mayGiveUp: false,
    mayStandDown: false,
    formInMelee: true,
    redUnderColours: false,
    moraleValues: 'derived',
  };
  const { system, setup } = await catalogue.loadSetup({ scenario: 'charge/first-orders', settings });
  const [ending] = batteryChecks(system, setup, { seeds: 1, bots: ['captain'] });
  await ending.run();
});
