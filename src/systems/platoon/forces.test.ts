import { expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { platoon } from './index.ts';
import { isInList } from './pack/content.ts';
import { catalogue, complaints, duel, shipped, stage, TANK } from './testing/stage.ts';

function forceOf(units, list = 'american') {
  const side = (id, y, kinds) => ({
    id,
    name: id,
    colour: '#000000',
    list,
    units: kinds.map((unit, index) => ({
      id: `${id}${index}`,
      at: [5 + 6 * index, y],
      ...(unit.unit ? unit : { unit }),
    })),
  });
  return complaints({
    scenarios: {
      test: {
        name: 'Test',
        table: { width: 72, depth: 48 },
        sides: [side('a', 43, units), side('b', 5, ['usRifles', 'usRifles'])],
      },
    },
  });
}

test('P1: a force needs two squads, its points and its list', () => {
  expect(forceOf(['usRifles', 'usRifles', 'usTank'])).toEqual([]);
  expect(forceOf(['usRifles', 'usTank'])).toEqual(['A force needs 2 squads, and this has 1 (P1).']);
  expect(forceOf(['usRifles', 'usRifles', ...Array(6).fill('usTank')])).toEqual([
    expect.stringMatching(/may cost 1000.*P1/),
  ]);
  expect(forceOf(['usRifles', 'frMarines'])).toEqual([
    expect.stringMatching(/not in the list “United States”.*P1/),
  ]);
  expect(forceOf(['usRifles', 'frMarines'], 'french')).toEqual([]);
});

test('P1: a pack names what is missing or impossible', () => {
  expect(forceOf(['usRifles', 'usRifle'])).toEqual([
    expect.stringMatching(/No kind of unit is called “usRifle”.*usRifles/),
  ]);
  expect(forceOf(['usRifles', { unit: 'usRifles', aboard: 'a0' }])).toEqual([
    expect.stringMatching(/no transport called “a0”/),
  ]);
  expect(forceOf(['usRifles', 'usRifles', 'usLorry', { unit: 'usHowitzer', aboard: 'a2' }])).toEqual([
    expect.stringMatching(/no room for Howitzer/),
  ]);
  expect(complaints({ units: { usMortar: { men: 2 } } })).toEqual([
    'Its weapons need 3 men, and it has 2 (P9).',
  ]);
  expect(complaints({ units: { usRifles: { armour: 9 } } })).toEqual([
    expect.stringMatching(/Only a vehicle/),
  ]);
});

test('P1: a setting that makes a force illegal is refused at set-up', async () => {
  await expect(
    catalogue.loadSetup({ scenario: 'platoon/mirror', settings: { forcePoints: 500 } }),
  ).rejects.toThrow(/P1/);
});

test.each(['american', 'british', 'french', 'german', 'soviet'])('P1: the %s list has every arm', (list) => {
  const units = Object.values(shipped.units).filter((entry) => isInList(shipped, list, entry));
  expect(units.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['squad', 'officer', 'team', 'gun', 'vehicle']),
  );
  expect(units.map(({ model }) => model)).toEqual(
    expect.arrayContaining(['tripod', 'mortar', 'howitzer', 'antiTankGun', 'tank', 'selfPropelled', 'lorry']),
  );
  expect(units.flatMap(({ weapons }) => weapons)).toContain('flamethrower');
});

test('P1: there is a seventh turn on 4+, and never an eighth', () => {
  expect(stage({ turn: 6 }).idle().roll(3).battle.result).not.toBeNull();
  const game = stage({ turn: 6 }).idle().roll(4).answer([], []);
  expect(game.board.turn).toBe(7);
  expect(game.idle().battle.result).toMatchObject({ winner: null });
});

test('P1: men score an objective unless enemy men are at it too, and vehicles count for neither', () => {
  const end = (them) => duel(1, {}, them, { objectives: [[50, 52.5]], turn: 7 }).idle().battle.result;
  expect(end({})).toMatchObject({ winner: null });
  expect(end({ ...TANK, at: [50, 48] })).toMatchObject({ winner: 'blue', about: { high: 150, low: 0 } });
});

test('P1: small figures read inches as centimetres', async () => {
  const { setup } = await catalogue.loadSetup({
    scenario: 'platoon/first-contact',
    settings: { scale: 'centimetres' },
  });
  const content = platoon.rules.prepare(setup);
  const scene = new Voice(platoon, setup, content, 'en').presenter.table.scene(
    platoon.rules.start(content).state,
  );
  expect(scene.pieces[0].facts).toContainEqual({ name: 'Move', value: '6\u00a0cm / 12\u00a0cm' });
});

test('P12: the far future is data that the same rules play', () => {
  const game = duel(8, { arms: 'pulseCarbine' }, { abilities: ['selfRepair'] }).order('us', 'fire', 'them');
  expect(game.dice).toBe('12 on 3');
  expect(game.sixes(2).dice).toBe('2 on 5');
  expect(shipped.scenarios['far-future'].sides.map(({ list }) => list)).toEqual(['starguard', 'foundry']);
});
