import { describe, expect, test } from 'vitest';
import { enumerate } from '../../dice/enumerate.ts';
import { defaultSettings } from '../../content/settings.ts';
import { forecastOf, meleeChances } from './presentation/forecast.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';
import { clash, duel, FOOT, MUSKETS, square, to } from './testing/stage.ts';

describe('B7 the combat phase', () => {
  test('takes its eight steps in order', () => {
    const rest = { blue: { archers: { at: [15, 55], weapon: 'bow' } }, red: { mark: { at: [15, 45] } } };
    const game = clash(22, { weapon: 'pistol' }, { weapon: 'carbine', order: 'defend' }, rest);
    while (game.board.turn === 1) {
      if (game.question.kind === 'one') game.answer(game.question.options[0]);
      else game.succeed(Number(game.board.phase === 'melee' && game.question.side === 'blue'));
    }
    expect(game.events('stage').map(({ stage }) => stage)).toEqual([
      'defence',
      'closing',
      'pistols',
      'melee',
      'results',
      'secondMelee',
      'secondResults',
      'fire',
    ]);
    expect(game.events('fires').map(({ unit }) => unit)).toEqual(['them', 'us', 'archers']);
  });

  test('losses are taken together at the end of a step, so the fallen still fire', () => {
    const shooters = { ...MUSKETS, order: 'defend', bases: 1, shooting: 3 };
    const game = duel(6, shooters, shooters).toCombat().succeed(3);
    expect([game.unit('them').bases, game.unit('them').pending, game.dice]).toEqual([1, 3, 'hit 3 on 4']);
    game.succeed(3);
    expect([game.fate('us'), game.fate('them')]).toEqual(['destroyed', 'destroyed']);
  });

  test('but a base lost to defensive fire does not fight', () => {
    const game = clash(10, {}, { ...MUSKETS, order: 'defend' }).succeed(3, 1);
    expect(game.dice).toBe('hit 2 on 4');
  });

  test('a charge that is still short tests to keep its order', () => {
    const dodged = () =>
      duel(30)
        .toMovement()
        .charge('us', 'them')
        .answer(null)
        .move('them', to(50, 40, 0), to(50, 30, 0))
        .answer(null);
    const game = duel(38)
      .toMovement()
      .charge('us', 'them')
      .answer(null)
      .move('them', to(50, 32, 180))
      .answer(null);
    expect([game.at('us'), game.dice]).toEqual([[50, 42], 'morale 1 on 6']);
    expect(game.succeed(0).unit('us').order).toBeNull();
    expect(dodged().events('contact')).toMatchObject([{ face: 'rear' }]);
  });

  test('a charge needs its target in reach, in arc and in sight', () => {
    const why = (...sides) =>
      duel(...sides)
        .toMovement()
        .whyNotCharge('us', 'them');
    expect([
      why(41),
      why(10, { facing: 120 }),
      why(30, {}, {}, { terrain: [square('wood', 50, 55)] }),
    ]).toEqual(['outOfReach B7', 'outOfArc B7', 'noSight B7']);
  });
});

describe('B8 melee', () => {
  test('each engaged base rolls at or under Skill, and Armour cancels hits', () => {
    const game = clash(5, { melee: 2 }, { armour: 3 });
    expect(game.dice).toBe('hit 6 on 4');
    expect(game.answer([4, 5, 1, 10, 3, 9]).dice).toBe('armour 3 on 3');
    expect(game.answer([3, 4, 10]).last('strikes')).toMatchObject({ hits: 3, wounds: 2 });
  });

  test('only the front rank fights, and no more than one base beyond the enemy', () => {
    expect([clash(5, { bases: 6 }).dice, clash(5, { bases: 5, files: 5 }, { bases: 2 }).dice]).toEqual([
      'hit 3 on 4',
      'hit 3 on 4',
    ]);
  });

  test('impetus takes 10 cm in the open', () => {
    const lancers = { impetus: 2 };
    const rough = { terrain: [square('crops', 50, 50, 3)] };
    expect([clash(10, lancers).dice, clash(9, lancers).dice, clash(14, lancers, {}, rough).dice]).toEqual([
      'hit 3 on 6',
      'hit 3 on 4',
      'hit 3 on 4',
    ]);
  });

  test('horse is hindered by foot behind an obstacle, and pikes check its impetus', () => {
    const terrain = [
      {
        kind: 'wagons',
        wall: [
          [40, 43],
          [60, 43],
        ],
      },
    ];
    const dice = (them, rest) => clash(15, { impetus: 2 }, them, rest).dice;
    expect([dice(FOOT), dice(FOOT, { terrain }), dice({ ...FOOT, abilities: ['pikes'] })]).toEqual([
      'hit 3 on 6',
      'hit 3 on 2',
      'hit 3 on 4',
    ]);
  });

  test('a lance alters the target’s Armour', () => {
    expect(clash(15, { impetus: 1, abilities: ['longLance'] }, { armour: 5 }).succeed(2).dice).toBe(
      'armour 2 on 3',
    );
  });
});

describe('B9 the result', () => {
  test('counts wounds, flank, rear and numbers', () => {
    const scores = (...sides) =>
      clash(...sides)
        .succeed(1, 0)
        .last('result').scores;
    const all = [
      scores(5),
      scores(9, {}, { facing: 90 }),
      scores(5, {}, { facing: 0 }),
      scores(7, { bases: 4 }),
      scores(7, { bases: 6 }),
    ];
    expect(all).toEqual([
      [1, 0],
      [2, 0],
      [3, 0],
      [2, 0],
      [3, 0],
    ]);
  });

  test('on a tie both fall back, still facing', () => {
    const game = clash(5).succeed(1, 1);
    expect([game.at('us'), game.at('them'), game.unit('us').facing, game.unit('them').facing]).toEqual([
      [50, 49],
      [50, 35],
      0,
      180,
    ]);
    expect([game.board.turn, game.board.clashes]).toEqual([2, []]);
  });

  test('a narrow loser falls back half a move; the winner pursues once, and without impetus', () => {
    const game = clash(15, { impetus: 2 }).succeed(2, 0);
    expect([game.at('them'), game.at('us'), game.board.phase, game.dice]).toEqual([
      [50, 30],
      [50, 34],
      'secondMelee',
      'hit 3 on 4',
    ]);
    game.succeed(0, 1);
    expect([game.at('them'), game.at('us'), game.board.clashes]).toEqual([[50, 30], [50, 44], []]);
  });

  test('foot does not catch horse', () => {
    expect(clash(5, FOOT).succeed(1, 0).board.turn).toBe(2);
  });

  test('three wounds take a base, and a heavy loser tests: disorder if it passes, flight if not', () => {
    const beaten = () => clash(5, FOOT).succeed(3, 0);
    expect([beaten().unit('them').bases, beaten().dice]).toEqual([2, 'morale 1 on 4']);
    expect(beaten().succeed(1).unit('them')).toMatchObject({
      nerve: 'disordered',
      order: null,
      y: 3000,
      facing: 180,
    });
    expect(beaten().succeed(0).unit('them')).toMatchObject({
      nerve: 'fleeing',
      order: null,
      y: 2000,
      facing: 0,
    });
  });

  test('a fleeing unit that is caught does not strike back, and is ridden down', () => {
    const caught = (settings) => clash(5, {}, FOOT, { settings }).succeed(3, 0, 0).succeed(0);
    expect([caught().fate('them'), caught().events('strikes').length]).toEqual(['caught', 3]);
    expect(caught({ rideDown: false }).unit('them').nerve).toBe('fleeing');
  });

  test('a last base that must flee scatters', () => {
    expect(clash(5, { melee: 2 }).succeed(6, 0, 0).fate('them')).toBe('scattered');
  });

  test('a unit that flees off the table is lost', () => {
    expect(
      clash(0, { at: [30, 20] }, { at: [30, 12] })
        .succeed(3, 0, 0)
        .fate('them'),
    ).toBe('fled');
  });

  test('two units on one share a result', () => {
    const game = duel(
      5,
      {},
      {},
      { blue: { wing: { at: [70, 40], facing: 270, order: 'charge' } } },
    ).toMovement();
    game.charge('us', 'them').charge('wing', 'them').toCombat().succeed(1, 1, 0);
    expect(game.events('result')).toMatchObject([{ units: [['us', 'wing'], ['them']], scores: [5, 0] }]);
  });

  test('the odds shown before a charge are those of its dice', () => {
    const { content, board, unit } = duel(12, { bases: 1, impetus: 1 }, { bases: 1 }).toMovement();
    const { ours, theirs } = forecastOf(content, board, unit('us'), unit('them')).contact;
    const { win, tie, loss } = meleeChances(content, ours, theirs);
    expect([win, tie, loss].map((chance) => chance.toFixed(3))).toEqual(['0.300', '0.500', '0.200']);
  });
});

describe('B10 shooting', () => {
  const volley = (apart, us = {}, ...rest) =>
    duel(apart, { weapon: 'musket', order: 'defend', ...us }, ...rest).toCombat();

  test('at long range every hit must be rolled again', () => {
    const game = volley(20, { shooting: 2 });
    expect([game.dice, game.succeed(4).dice]).toEqual(['hit 6 on 4', 'longRange 4 on 4']);
    expect(game.succeed(1).unit('them').wounds).toBe(1);
    expect(volley(26).events('stage')).toEqual([]);
  });

  test('each base measures its own range', () => {
    const game = volley(9, { at: [59, 53] }).succeed(0, 0);
    expect(game.last('fires')).toMatchObject({ dice: 3, long: 1 });
  });

  test('Armour saves, unless a house rule says not', () => {
    expect(volley(10, {}, { armour: 5 }).succeed(2).dice).toBe('armour 2 on 3');
    expect(
      volley(10, {}, { armour: 5 }, { settings: { shootingSaves: false } })
        .succeed(2)
        .unit('them').wounds,
    ).toBe(2);
  });

  test('cover and open order spoil the aim', () => {
    expect([
      volley(10, {}, {}, { terrain: [square('ruin', 50, 40)] }).dice,
      volley(10, {}, { formation: 'open' }).dice,
    ]).toEqual(['hit 3 on 2', 'hit 3 on 3']);
  });

  test('close order shoots ahead, and not through a unit', () => {
    const screen = { blue: { screen: { at: [50, 47] } } };
    const shoots = (...sides) => volley(10, ...sides).board.turn === 1;
    expect([
      shoots({ facing: 180 }),
      shoots({ facing: 180, formation: 'open' }),
      shoots({}, {}, screen),
      shoots({ weapon: 'bow' }, {}, screen),
    ]).toEqual([false, true, false, true]);
  });

  test('losing a base forces a morale test', () => {
    expect(volley(10).succeed(2).events('tests')).toEqual([]);
    expect(volley(10).succeed(3, 0).unit('them')).toMatchObject({ bases: 2, nerve: 'fleeing', order: null });
    expect(
      volley(10, {}, {}, { settings: { shaken: 'disorder' } })
        .succeed(3, 0)
        .unit('them').nerve,
    ).toBe('disordered');
  });

  test('the procedure gives the exact odds', () => {
    const args = { dice: 6, skill: 4, armour: 2, longRange: true };
    const { outcomes, total } = enumerate((chance) =>
      procedures.shoot.run(chance, args, defaultSettings(settings)),
    );
    const weightOf = (wounds) =>
      (outcomes.find(({ value }) => value === wounds).weight * 3814697265625n) / total;
    expect([0, 1, 5, 6].map(weightOf)).toEqual([1677100110841n, 1477078996704n, 685768704n, 16777216n]);
  });
});
