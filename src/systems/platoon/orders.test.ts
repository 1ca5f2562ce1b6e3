import { expect, test } from 'vitest';
import { crewOf, duel, LORRY, square, stage, TANK, to } from './testing/stage.ts';

const READY = { state: { order: null } };
const pinned = (pins, more) => ({ ...more, state: { pins } });

test('P2: each unit has a die, and its owner gives it to any unit that has no order', () => {
  const game = duel(20, {}, READY);
  expect(game.question).toMatchObject({ side: 'blue', options: ['us', 'blueSentry'] });
  expect(game.bag).toEqual([1, 2]);
  expect(game.order('us', 'down').order('blueSentry', 'down').question).toMatchObject({
    side: 'red',
    options: ['them', 'redSentry'],
  });
});

test('P2: a unit that goes Down in reaction, or is destroyed first, takes a die out', () => {
  expect(duel(10, {}, READY).order('us', 'fire', 'them').answer('down').bag).toEqual([1, 1]);
  const game = duel(10, {}, READY).order('us', 'fire', 'them').answer(null).sixes(6);
  expect(game.bag[1]).toBe(2);
  expect(game.sixes(6).bag[1]).toBe(1);
});

test('P2: Ambush and Down may be kept, and their dice stay out', () => {
  const game = duel(40).order('us', 'ambush').idle();
  expect(game.question).toMatchObject({ key: 'keep', options: ['us', 'blueSentry'] });
  game.answer(['us'], []);
  expect([game.board.turn, game.unit('us').order, game.unit('them').order]).toEqual([2, 'ambush', null]);
  expect(game.bag).toEqual([0, 2]);
});

test('P3: an Advance shoots at a penalty, but for handy weapons, and not with fixed ones', () => {
  const advance = (us) => duel(10, us).order('us', 'advance', 'them', to(50, 63)).dice;
  expect(advance({})).toBe('6 on 4');
  expect(advance({ arms: 'selfLoader' })).toBe('6 on 3');
  expect(advance({ arms: 'assaultRifle' })).toBe('12 on 3');
  expect(duel(10, crewOf('machineGun')).refusal('us', 'advance', 'them', to(50, 63))).toBe('fixed P3');
});

test('P3: an order that is not whole is refused with its rule', () => {
  const game = duel(5);
  expect(game.refusal('us', 'fire', 'them', to(50, 60))).toBe('standsStill P3');
  expect(game.refusal('us', 'fire')).toBe('needsTarget P3');
  expect(game.refusal('us', 'fire', 'blueSentry')).toBe('friend P3');
  expect(game.refusal('us', null, null, to(50, 60))).toBe('needsOrder P3');
  expect(game.refusal('us', 'run', 'them', to(50, 57))).toBe('noContact P11');
  expect(game.refusal('us', 'advance', 'them', to(50, 54.2))).toBe('tooNear P4');
});

test('P3: an ambush fires at the point that the ambusher picks, and the survivors go on', () => {
  const game = duel(5, { at: [44, 60] }, { state: { order: 'ambush' } }).order('us', 'run', null, to(56, 60));
  expect(game.question).toMatchObject({ kind: 'point', side: 'red', piece: 'them' });
  const { x, y } = to(50, 60);
  expect(game.answer({ x, y }).dice).toBe('6 on 2');
  expect(game.at('us')).toEqual([50, 60]);
  game.sixes(1).sixes(1);
  expect(game.at('us')).toEqual([56, 60]);
  expect([game.unit('us').men, game.unit('them').order]).toEqual([5, 'fire']);
});

test('P3: an ambush is offered only where it can see, and may be held', () => {
  const run = (terrain) =>
    duel(5, { at: [44, 64] }, { state: { order: 'ambush' } }, { terrain }).order(
      'us',
      'run',
      null,
      to(56, 64),
    );
  expect(
    run([
      {
        kind: 'building',
        area: [
          [40, 56],
          [60, 56],
          [60, 58],
          [40, 58],
        ],
      },
    ]).question.key,
  ).toBe('order');
  const game = run([square('building', 50, 57, 2)]);
  const { x, y } = to(50, 64);
  expect(game.battle.answer('red', { x, y })).toMatchObject({ reason: 'noSight' });
  expect(game.answer(null).unit('them').order).toBe('ambush');
});

test('P3: a vehicle that an ambush damages stops there', () => {
  const { x, y } = to(50, 60);
  const game = duel(5, { ...TANK, at: [44, 60] }, { ...crewOf('bazooka'), state: { order: 'ambush' } }).order(
    'us',
    'run',
    null,
    to(60, 60, 90),
  );
  game.answer({ x, y }).roll(6).roll(4).roll(2);
  expect(game.last('fires').damageTerms).toContainEqual({ cause: 'side', add: 1 });
  expect([game.at('us'), game.unit('us').immobilised]).toEqual([[50, 60], true]);
});

test('P3: Rally sheds a die of pins, after the one for passing', () => {
  expect(duel(30, pinned(5)).order('us', 'rally').roll(1, 2).roll(3).unit('us').pins).toBe(1);
});

test.each([
  ['foot', {}, 6, 12],
  ['tracks', TANK, 9, 18],
  ['wheels', LORRY, 12, 24],
])('P4: how far %s go', (_, kind, advance, run) => {
  const game = stage({ blue: { us: { at: [50, 80], ...kind } } });
  const go = (order, length) => game.refusal('us', order, null, to(50, 80 - length));
  expect([go('advance', advance), go('run', run)]).toEqual([null, null]);
  expect([go('advance', advance + 0.1), go('run', run + 0.1)]).toEqual(['tooFar P4', 'tooFar P4']);
});

test('P4: nobody runs in rough ground, and roads double vehicles alone', () => {
  const on = (terrain, kind) => stage({ blue: { us: { at: [50, 80], ...kind } }, terrain: [terrain] });
  const hedge = {
    kind: 'hedge',
    wall: [
      [40, 76],
      [60, 76],
    ],
  };
  for (const rough of [square('wood', 50, 72), hedge]) {
    expect(on(rough).refusal('us', 'run', null, to(50, 70))).toBe('roughRun P4');
    expect(on(rough).refusal('us', 'advance', null, to(50, 74))).toBeNull();
    expect(on(rough, LORRY).refusal('us', 'advance', null, to(50, 70))).toBe('impassable P4');
  }
  const road = {
    kind: 'road',
    area: [
      [48, 0],
      [52, 0],
      [52, 100],
      [48, 100],
    ],
  };
  expect(on(road, TANK).refusal('us', 'run', null, to(50, 44))).toBeNull();
  expect(on(road, TANK).refusal('us', 'run', null, to(55, 50))).toBe('tooFar P4');
  expect(on(road).refusal('us', 'run', null, to(50, 67))).toBe('tooFar P4');
  expect(on(square('building', 50, 72), TANK).refusal('us', 'advance', null, to(50, 72))).toBe(
    'impassable P4',
  );
});

test('P5: morale is experience, less pins, plus the best officer within 6″', () => {
  const morale = (us, blue) =>
    duel(20, us, {}, { blue }).order('us', 'ambush').roll(1, 1).last('orderTest').morale;
  expect(['recruit', 'regular', 'veteran'].map((experience) => morale(pinned(1, { experience })))).toEqual([
    7, 8, 9,
  ]);
  expect(
    morale(pinned(1), {
      major: { at: [60.2, 74.2], leadership: 4 },
      lieutenant: { at: [45, 74.2], leadership: 1 },
    }),
  ).toBe(12);
  expect(morale(pinned(1), { major: { at: [60.4, 74.2], leadership: 4 } })).toBe(8);
});

test('P5: not even a double 1 passes below a morale of 2', () => {
  expect(duel(20, pinned(8)).order('us', 'ambush').roll(1, 1).unit('us').order).toBe('down');
});

test('P6: a pinned unit obeys and sheds a pin, or goes Down and sheds none', () => {
  const after = (...faces) =>
    duel(20, pinned(2))
      .order('us', 'ambush')
      .roll(...faces)
      .unit('us');
  expect(after(3, 4)).toMatchObject({ order: 'ambush', pins: 1 });
  expect(after(4, 4)).toMatchObject({ order: 'down', pins: 2 });
});

test('P6: a double 6 blunders whatever the morale: fire on friends, or flight', () => {
  const blunder = () =>
    duel(20, pinned(1, { leadership: 4 }), {}, { blue: { pal: { at: [60, 74.2], state: { order: 'run' } } } })
      .order('us', 'fire', 'them')
      .roll(6, 6);
  expect(blunder().roll(2).sixes(0).last('fires').target).toBe('pal');
  expect(blunder().roll(3).at('us')).toEqual([50, 86.2]);
});

test('P6: one pin for each unit that hits, and pins equal to morale remove', () => {
  const shoot = (pins) =>
    duel(10, { weapons: ['lightMachineGun'] }, pinned(pins))
      .order('us', 'fire', 'them')
      .sixes(3)
      .sixes(0)
      .sixes(4)
      .sixes(0);
  expect(shoot(7).unit('them').pins).toBe(8);
  expect(shoot(8).fate('them')).toBe('broken');
});
