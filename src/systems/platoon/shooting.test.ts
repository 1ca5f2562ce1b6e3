import { expect, test } from 'vitest';
import { crewOf, duel, square, TANK, to } from './testing/stage.ts';

const fire = (...args) => duel(...args).order('us', 'fire', 'them');

test('P7: the source’s example needs a 6, and then a 6', () => {
  const game = fire(15, { state: { pins: 2 } }, { men: 2 }, { terrain: [square('scrub', 50, 50)] }).roll(
    1,
    1,
  );
  expect(game.dice).toBe('6 on 6');
  expect(game.sixes(2).dice).toBe('2 on 6');
  expect(game.sixes(0).last('fires')).toMatchObject({ need: 7, hits: 0 });
  expect(game.last('fires').hitTerms.map(({ cause }) => cause)).toEqual([
    'pins',
    'longRange',
    'small',
    'softCover',
  ]);
});

test('P7: each modifier', () => {
  expect([6, 6.1, 12, 12.1].map((range) => fire(range).dice)).toEqual([
    '6 on 2',
    '6 on 3',
    '6 on 3',
    '6 on 4',
  ]);
  expect(fire(10, { experience: 'recruit' }).dice).toBe('6 on 4');
  expect(fire(10, {}, { state: { order: 'down' } }).dice).toBe('6 on 4');
  expect(fire(10, {}, {}, { terrain: [square('building', 50, 50)] }).dice).toBe('6 on 5');
  expect(
    fire(
      10,
      {},
      {},
      {
        terrain: [
          {
            kind: 'wall',
            wall: [
              [40, 53],
              [60, 53],
            ],
          },
        ],
      },
    ).dice,
  ).toBe('6 on 5');
  expect(fire(3, { abilities: ['marksmen'] }).dice).toBe('6 on 2');
});

test('P7: a shot needs range and sight', () => {
  expect(duel(24.1).refusal('us', 'fire', 'them')).toBe('beyondRange P9');
  expect(duel(20, {}, {}, { terrain: [square('wood', 50, 62)] }).refusal('us', 'fire', 'them')).toBe(
    'noSight P7',
  );
});

test('P8: men are 3+, 4+ or 5+, and a 1 always fails', () => {
  expect(
    ['recruit', 'regular', 'veteran'].map((experience) => fire(10, {}, { experience }).sixes(2).dice),
  ).toEqual(['2 on 3', '2 on 4', '2 on 5']);
  expect(fire(10, crewOf('bazooka')).sixes(1).dice).toBe('1 on 2');
});

test('P8: only heavy weapons hurt armour, and more easily from the side and rear', () => {
  expect(duel(10, {}, TANK).refusal('us', 'fire', 'them')).toBe('tooLight P8');
  const added = (range, facing) =>
    fire(range, crewOf('bazooka'), { ...TANK, facing })
      .sixes(0)
      .last('fires')
      .damageTerms.reduce((sum, { add }) => sum + add, 0);
  expect([added(8, 180), added(8, 90), added(8, 0), added(20, 180)]).toEqual([5, 6, 7, 4]);
});

test('P8: losing half its men at once makes a unit test, with its new pin', () => {
  expect(fire(10).sixes(6).sixes(2).question.key).toBe('order');
  expect(fire(10).sixes(6).sixes(3).roll(4, 4).unit('them').men).toBe(3);
  expect(fire(10).sixes(6).sixes(3).roll(4, 5).fate('them')).toBe('routed');
});

test('P9: a weapon’s crew fire nothing else, and riflemen fall first', () => {
  const squad = (men) => fire(10, { weapons: ['lightMachineGun'], state: { men } });
  expect(squad(6).dice).toBe('3 on 3');
  expect(squad(6).sixes(0).dice).toBe('4 on 3');
  expect(squad(1).sixes(0).events('fires')).toMatchObject([{ weapon: 'lightMachineGun' }]);
});

test('P9: a flamethrower hits a die of times, at +2', () => {
  expect(fire(4, crewOf('flamethrower'), { experience: 'veteran' }).roll(5).dice).toBe('5 on 3');
});

test('P9: a shell gives its hits, pins and penetration', () => {
  const game = fire(10, crewOf('howitzer'), { men: 12, experience: 'veteran' }).sixes(1).roll(2, 3);
  expect(game.dice).toBe('5 on 2');
  expect(game.sixes(1).roll(5).unit('them')).toMatchObject({ men: 11, pins: 3 });
});

test('P9: indirect fire is easier each turn, until either moves', () => {
  const again = (game) => game.idle().answer([], []).order('us', 'fire', 'them').answer(null);
  const game = fire(30, crewOf('mortar'));
  expect(game.dice).toBe('1 on 6');
  expect(again(game.sixes(0)).dice).toBe('1 on 5');
  game.sixes(0).order('blueSentry', 'down').order('them', 'advance', null, to(52, 50));
  expect(again(game).dice).toBe('1 on 6');
});

test('P9: indirect fire needs room, and an officer to see what its crew cannot', () => {
  expect(duel(8, crewOf('mortar')).refusal('us', 'fire', 'them')).toBe('tooClose P9');
  const hidden = (blue) =>
    duel(30, crewOf('mortar'), {}, { terrain: [square('wood', 50, 65)], blue }).refusal('us', 'fire', 'them');
  expect(hidden({})).toBe('noSight P7');
  expect(hidden({ spotter: { at: [80, 50], role: 'officer' } })).toBeNull();
});

test('P9: a vehicle with no turret fires only ahead', () => {
  const game = duel(20, { ...TANK, turretless: true, facing: 90 });
  expect(game.refusal('us', 'fire', 'them')).toBe('outOfArc P9');
  expect(game.refusal('us', 'advance', 'them', to(50, 74.2))).toBeNull();
});
