import { describe, expect, test } from 'vitest';
import { probability } from '../../dice/distribution.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { procedures } from './procedures.ts';
import { patch, shipped, stage, to } from './testing/stage.ts';

/** Blue's `us` and Red's `them`, so many inches apart, in the attack phase. */
function duel(apart, us = {}, them = {}, rest = {}) {
  return stage({
    ...rest,
    blue: { us: { at: [55, 50], ...us }, ...rest.blue },
    red: { them: { at: [56 + apart, 50], ...them }, ...rest.red },
  }).endPhase();
}

describe('M5: attacks', () => {
  test('`magelord.attack` hits 5 times in 12 with Attack 3 against Defence 11', () => {
    const { outcomes, total } = enumerate((chance) =>
      procedures.attack.run(chance, { attack: 3, defence: 11 }, {}),
    );
    expect(probability(outcomes.find(({ value }) => value === 'hit').weight, total)).toBeCloseTo(5 / 12, 12);
  });

  test.each([
    [[3, 4], 1],
    [[3, 3], 2],
  ])(
    'with %j and Attack 3 against Defence 10, %i Life is left, and the defender rolls nothing',
    (faces, life) => {
      const game = duel(0)
        .act('us', 'attack', 'them')
        .roll(...faces);
      expect(game.figure('them').life).toBe(life);
      expect(game.question.key).toBe('mover');
    },
  );

  test('a figure with no Life left is removed', () => {
    expect(duel(0, {}, { life: 1 }).act('us', 'attack', 'them').roll(6, 6).figure('them')).toBeUndefined();
  });

  test('a shot needs range and sight, and a blow needs contact', () => {
    const red = { far: { at: [55, 63.1] }, hidden: { at: [55, 40] } };
    const game = duel(12, { range: 12 }, {}, { red, terrain: [patch('wood', 53, 43, 57, 46)] }).choose('us');
    expect(['them', 'far', 'hidden', 'mage'].map((target) => game.refusal('attack', target))).toEqual([
      null,
      'tooDistant M5',
      'noSight M5',
      'needsEnemy M5',
    ]);
    expect(duel(0, {}, {}, { red }).refusal('attack', 'far')).toBe('noContact M5');
  });

  test.each([
    ['a shot into cover is at −2', 6, [], 1],
    ['a keen eye ignores it', 6, ['keenEyed'], 3],
    ['so does a blow', 0, [], 3],
  ])('%s', (_, apart, rules, attack) => {
    const game = duel(apart, { range: 12, rules }, {}, { terrain: [patch('scrub', 55.8, 48, 64, 52)] });
    expect(game.act('us', 'attack', 'them').roll(1, 1).last('attacks').attack).toBe(attack);
  });

  test.each([
    [true, 'screened M5'],
    [false, null],
  ])('with `screening` %s, a shot at one behind another is %s', (screening, refusal) => {
    const game = duel(8, { range: 12 }, {}, { settings: { screening }, red: { guard: { at: [61, 50.3] } } });
    expect(game.refusal('attack', 'them')).toBe(refusal);
  });

  test.each([
    [false, 'engaged M5'],
    [true, null],
  ])('with `shootEngaged` %s, a shot from contact is %s', (shootEngaged, refusal) => {
    const game = duel(8, { range: 12 }, {}, { settings: { shootEngaged }, red: { x: { at: [55, 51] } } });
    expect(game.refusal('attack', 'them')).toBe(refusal);
  });

  test('a charge brings its special rules to both figures, and the preview has its exact odds', () => {
    const game = stage({
      blue: { us: { at: [55, 50], rules: ['charger', 'crushing'] } },
      red: { them: { at: [60, 50], rules: ['braced'] } },
    });
    const [charge] = game.choose('us').planner().against(game.idOf('them'));
    expect(charge.odds().results[0]).toMatchObject({ label: 'Destroys it', chance: 26 / 36 });
    game.answer(charge.answer).endPhase().act('us', 'attack', 'them').roll(3, 3);
    expect(game.last('attacks')).toMatchObject({ attack: 5, defence: 11, hit: true });
    expect(game.figure('them')).toBeUndefined();
  });

  test('a Frenzied figure strikes twice once it is wounded', () => {
    const game = duel(0, { rules: ['frenzied'], state: { life: 1 } })
      .act('us', 'attack', 'them')
      .roll(6, 6)
      .roll(6, 6);
    expect(game.figure('them')).toBeUndefined();
  });
});

describe('M6: powers', () => {
  const casting = (power, { blue, ...rest } = {}) =>
    stage({
      red: { x: { at: [58, 50] } },
      ...rest,
      blue: { ...blue, mage: { powers: [power], ...blue?.mage } },
    }).endPhase();
  const works = (game, target) =>
    game.choose('mage').act('mage', game.question.actions[2], target).roll(6, 6);

  test.each([
    [[4, 4], 1],
    [[4, 3], 2],
  ])('a power that needs 8, on %j, leaves %i Life', (faces, life) => {
    expect(
      casting('searingRay')
        .act('mage', 'power:searingRay', 'x')
        .roll(...faces)
        .figure('x').life,
    ).toBe(life);
  });

  test('a mage has one a turn, whether or not it works, and its attack as well', () => {
    const game = casting('searingRay', { red: { x: { at: [51, 50] } } })
      .act('mage', 'power:searingRay', 'x')
      .roll(1, 1);
    expect(game.refusal('power:searingRay', 'x')).toBe('noPowerLeft M6');
    expect(game.refusal('attack', 'x')).toBeNull();
  });

  test('it needs the right kind of target, in range', () => {
    const game = casting('searingRay');
    expect(['mage', 'rival'].map((target) => game.refusal('power:searingRay', target))).toEqual([
      'wrongTarget M6',
      'tooDistant M6',
    ]);
  });

  test('a special rule falls on all within the radius, and lasts until the mage’s next turn', () => {
    const game = works(
      casting('circleOfLight', { blue: { near: { at: [50, 53] }, far: { at: [50, 46.9] } } }),
      'mage',
    );
    const warded = () =>
      game.board.figures.filter(({ charms }) => charms.length > 0).map(({ id }) => game.nameOf(id));
    expect([game.question.side, warded()]).toEqual(['red', ['near', 'mage']]);
    game.endTurn();
    expect(warded()).toEqual([]);
  });

  test('healing and draining never pass a figure’s own Life', () => {
    expect(
      works(casting('mend', { blue: { mage: { state: { life: 3 } } } }), 'mage').figure('mage').life,
    ).toBe(4);
    const game = works(casting('stolenBreath', { blue: { mage: { state: { life: 2 } } } }), 'x');
    expect([game.figure('mage').life, game.figure('x').life]).toEqual([3, 1]);
  });

  test('effects fall in order: a strike, and then a push as far as there is room', () => {
    const game = works(casting('gale', { terrain: [patch('pond', 61.5, 48, 64, 52)] }), 'x').roll(6, 6);
    expect(game.figure('x').life).toBe(1);
    expect(game.at('x')[0]).toBeCloseTo(61, 0);
  });

  test('a friend that is moved leaves without a parting blow, and may arrive as a charge', () => {
    const blue = { man: { at: [50, 53] } };
    const engaged = works(casting('stampede', { blue, red: { x: { at: [51, 53] } } }), 'man');
    expect(engaged.refusal('walk', null, to(43.9, 53))).toBe('tooFar M4');
    expect(engaged.move('man', 'walk', to(45, 53)).at('man')).toEqual([45, 53]);
    const free = works(casting('stampede', { blue, red: { x: { at: [56, 53] } } }), 'man').move(
      'man',
      'walk',
      to(55, 53),
    );
    expect([free.figure('man').gait, free.refusal('attack', 'x')]).toEqual(['charge', null]);
  });

  test('a summoned figure appears on the mage’s side of an enemy, and attacks at once', () => {
    const game = works(casting('uncork'), 'x');
    expect(game.at('blue.fireSpirit.1')).toEqual([56.9, 50]);
    expect(game.act('blue.fireSpirit.1', 'attack', 'x').roll(6, 6).figure('x')).toBeUndefined();
  });

  test('a band has only so many summoned figures', () => {
    const game = casting('riseAgain', {
      settings: { mostSummoned: 3, powersATurn: 3 },
      blue: { mage: { powers: ['riseAgain', 'mend'] } },
    });
    works(works(game, 'mage'), 'mage');
    expect(game.events('appears').map(({ figure }) => figure)).toEqual(
      [1, 2, 3].map((number) => `blue.rattler.${number}`),
    );
    expect(game.refusal('power:riseAgain', 'mage')).toBe('tooManySummoned M6');
  });

  test('a designer’s own power is played from its data alone', () => {
    const blight = {
      name: 'Blight',
      need: 5,
      range: 20,
      radius: 3,
      effects: [{ do: 'wound' }, { do: 'give', rule: 'snared' }],
    };
    const game = works(
      casting('blight', { powers: { blight }, red: { x: { at: [65, 50] }, y: { at: [65, 53] } } }),
      'x',
    );
    expect([game.figure('x').life, game.figure('y').life]).toEqual([1, 1]);
    game.choose('y');
    expect(game.question.about.walk).toBe(1);
  });
});

describe('M6: victory', () => {
  const regicide = (settings) =>
    stage({
      settings,
      blue: { us: { at: [55, 50] } },
      red: {
        rival: { at: [56, 50], life: 1 },
        officer: { rank: 'commander', at: [90, 90] },
        man: { at: [90, 95] },
      },
    })
      .endPhase()
      .act('us', 'attack', 'rival')
      .roll(6, 6);

  test('losing the mage loses the battle at once', () => {
    expect(regicide({}).battle.result).toMatchObject({ winner: 'blue', reason: 'mageSlain' });
  });

  test('without `mageIsVital`, the commanders take over', () => {
    const game = regicide({ mageIsVital: false });
    expect([game.question.side, game.strays]).toEqual(['red', []]);
  });

  test('after both sides’ eighth turn, the points destroyed decide', () => {
    const game = duel(0, {}, { life: 1, cost: 17 }, { turn: 8 }).act('us', 'attack', 'them').roll(6, 6);
    expect(game.battle.result).toBeNull();
    expect(game.endTurn().battle.result).toMatchObject({ winner: 'blue', about: { high: 17, low: 0 } });
    expect(stage({ turn: 8 }).endTurn().endTurn().battle.result).toMatchObject({ winner: null });
  });

  test.each([
    [true, 'blue'],
    [false, null],
  ])(
    'with `woundsBreakTies` %s, one wound at level scores gives the battle to %s',
    (woundsBreakTies, winner) => {
      const game = duel(0, {}, {}, { turn: 8, settings: { woundsBreakTies } })
        .act('us', 'attack', 'them')
        .roll(6, 6);
      expect(game.endTurn().battle.result.winner).toBe(winner);
    },
  );

  test.each([
    [false, null],
    [true, 'red'],
  ])('with `summonedScore` %s, a summoned figure’s death gives the battle to %s', (summonedScore, winner) => {
    const game = stage({
      turn: 8,
      settings: { summonedScore },
      blue: { mage: { powers: ['uncork'] } },
      red: { rival: { at: [58, 50] } },
    });
    game.endPhase().act('mage', 'power:uncork', 'rival').roll(6, 6).endTurn().endPhase();
    expect(game.act('rival', 'attack', 'blue.fireSpirit.1').roll(6, 6).battle.result.winner).toBe(winner);
  });
});

test('the umpire can lay a mage’s charm on a figure that it suits, until that mage’s next turn, or lift it', () => {
  const [rule] = Object.keys(shipped.abilities);
  const powers = { hex: { name: 'Hex', need: 7, effects: [{ do: 'give', rule }] } };
  const game = stage({ powers, blue: { mage: { powers: ['hex'] } }, red: { x: { at: [90, 90] } } });
  const victim = game.idOf('x');
  expect(game.counters(game.idOf('mage'))).not.toHaveProperty(['power.hex']);
  expect([true, false, true].map((laid) => game.overrule(victim, 'power.hex', laid))).toEqual([
    null,
    null,
    null,
  ]);
  expect(game.endTurn().figure('x').charms).toEqual([{ rule, power: 'hex', seat: 0 }]);
  expect(game.endTurn().figure('x').charms).toEqual([]);
});

test('healing is offered for the wounded alone', () => {
  const game = stage({
    blue: { mage: { powers: ['mend'] }, hale: { at: [53, 50] }, hurt: { at: [50, 53], state: { life: 1 } } },
  });
  game.endPhase().choose('mage');
  const planner = game.table.planner(game.board, game.question);
  const actions = (plans) => plans.map(({ answer }) => answer.action);
  expect(actions(planner.against(game.idOf('hurt')))).toEqual(['power:mend']);
  expect(planner.against(game.idOf('hale'))).toEqual([]);
  expect(actions(planner.inPlace())).toEqual(['hold']);
});
