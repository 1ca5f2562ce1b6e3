import { describe, expect, test } from 'vitest';
import { Voice } from '../../../contract/voice.ts';
import { bodyAt } from '../../../field/body.ts';
import { INCH, inches } from '../../../field/length.ts';
import { poseOf } from '../../../field/path.ts';
import { travel } from '../../../field/point.ts';
import { wheel } from '../../../field/wheel.ts';
import { attrition } from '../index.ts';
import { BOWS, melee, pose, RANK, square, stage, volley } from '../testing/stage.ts';

const FAR = { far: { at: [44, 3] } };
const WIDE = 1000 / INCH;
const reason = (game, legs, action = null, target = null) => game.refusal({ legs, action, target })?.reason;

function plannerOf(game) {
  const { presenter } = new Voice(attrition, game.battle.save().setup, game.content, 'en');
  return presenter.table.planner(game.battle.view('franks'), game.question);
}

describe('A30 wheels', () => {
  const line = (saracens = FAR, franks = {}) =>
    stage({ franks: { foot: { at: [24, 20] }, ...franks }, saracens, settings: { wheels: true } });
  const wheeled = (game, turn, length) => {
    const turned = wheel(game.unit('foot'), turn);
    return poseOf(bodyAt(turned, travel(turned, turned.facing, inches(length)), turned.facing));
  };

  test('A30 a wheel costs the path of its outer corner: 30° on a front of 100 mm leaves 1.9″ of 4″', () => {
    const game = line().activate('foot');
    expect(reason(game, [wheeled(game, 30, 2)])).toBe('wideWheel');
    expect(reason(game, [wheeled(game, 60, 0)])).toBe('wideWheel');
    expect(game.move(wheeled(game, 30, 1.9)).unit('foot').facing).toBe(30);
  });

  test.each([
    ['ahead, drifting an inch', pose(24.9, 17), undefined],
    ['ahead, drifting more', pose(25.5, 17), 'notAhead'],
    ['two inches sideways', pose(26, 20), undefined],
    ['three inches back', pose(24, 23), 'notAhead'],
    ['an about-turn', pose(24, 20, 180), undefined],
    ['a turn about its centre', pose(24, 20, 40), 'notAhead'],
  ])('A30 %s', (_, leg, refusal) => expect(reason(line().activate('foot'), [leg])).toBe(refusal));

  test('A30 a line cannot file through a gap that is narrower than its front', () => {
    const gap = { left: { at: [20.8, 18] }, right: { at: [27.2, 18] } };
    const through = [pose(24, 16)];
    expect(reason(line(gap).activate('foot'), through)).toBe('throughEnemy');
    const free = stage({ franks: { foot: { at: [24, 20] } }, saracens: gap });
    expect(reason(free.activate('foot'), through)).toBeUndefined();
  });

  test('A30 a tap nearly ahead keeps the line, and one button dresses it', () => {
    const game = line(FAR, { left: { at: [19.9, 20] } });
    game.activate('left').act('finish', null, pose(19.9, 17)).idle('far').activate('foot');
    expect(plannerOf(game).to(pose(24.3, 16.4))[0].answer.legs).toEqual([pose(24, 17)]);
    expect(plannerOf(game).inPlace()[0].answer).toEqual({
      legs: [pose(24, 17)],
      action: 'finish',
      target: null,
    });
  });

  test('A30 a tap on an enemy off to one side plans a wheel and a charge', () => {
    const game = line({ enemy: { at: [28, 14], facing: 210 } }).activate('foot');
    const [{ answer }] = plannerOf(game).against('enemy');
    expect([answer.action, answer.legs.at(-1).facing, game.refusal(answer)]).toEqual(['melee', 30, null]);
  });
});

describe('A30 guarded flanks', () => {
  const settings = { guardedShields: 1 };
  const [left, right] = [{ at: [24 - WIDE - 1, 10] }, { at: [24 + WIDE + 1, 10] }];

  test.each([
    ['a friend on each side', { saracens: { left, right } }, 'shield'],
    ['a friend and a wood', { saracens: { left }, terrain: [square('wood', 29.5, 10)] }, 'shield'],
    ['one friend', { saracens: { left } }, 'choose'],
    ['a friend too far off', { saracens: { left, right: { at: [24 + WIDE + 2.5, 10] } } }, 'choose'],
    ['a friend facing another way', { saracens: { left, right: { ...right, facing: 150 } } }, 'choose'],
  ])('A30 a unit shields a card only with both flanks guarded: %s', (_, table, key) => {
    const game = volley({ settings, ...table }).roll(3);
    const next = game.question.key === 'act' ? game.act('finish').question.key : game.question.key;
    expect(next).toBe(key);
  });

  test('A30 the card that it shields stays', () => {
    const game = volley({ settings, saracens: { left, right } }).roll(3).answer(9);
    expect(game.hand('target')).toEqual([9, 11, 12, 910, 911]);
  });

  test('A30 an ability may ask for guarded flanks', () => {
    const abilities = { line: { name: 'Line', effects: [{ at: 'meleeHits', when: ['guarded'], add: 3 }] } };
    const cards = {
      950: { name: 'Line', colour: 'gold', moves: '2x4', companions: [910, 911], abilities: ['line'] },
    };
    const hits = (franks) =>
      melee({ attacker: { card: 950 }, franks, cards, abilities })
        .roll(1)
        .events('rolls')[0].hits;
    const neighbours = { left: { at: [19, 21] }, right: { at: [29, 21] } };
    expect([hits(neighbours), hits({ left: neighbours.left })]).toEqual([4, 1]);
  });
});

describe('A30 passing cards', () => {
  const ranks = (worn = {}, saracens = FAR) =>
    stage({
      franks: { fresh: { at: [24, 23] }, worn: { at: [24, 20], hand: [12, 911], ...worn } },
      saracens,
      settings: { passCards: true },
    }).activate('fresh');

  test('A30 a card goes face up to a neighbour, in place of the attack', () => {
    const game = ranks().act('passCard', 'worn').answer(911);
    expect([game.hand('fresh'), game.hand('worn')]).toEqual([
      [9, 10, 11, 12, 910],
      [12, 911, 911],
    ]);
    expect(game.seenBy('saracens', 'worn')).toEqual([911]);
    expect(game.question.actions).not.toContain('passCard');
    expect(reason(game, [], 'melee', 'far')).toBe('alreadyAttacked');
  });

  test.each([
    ['one that has lost nothing', () => ranks({ hand: undefined }), 'worn', 'passToWhole'],
    ['one too far off', () => ranks({ at: [24, 17] }), 'worn', 'beyondReach'],
    ['an enemy', () => ranks(), 'far', 'passToFriend'],
    ['anyone, from contact', () => ranks({}, { near: { at: [24, 23 + RANK] } }), 'worn', 'passInContact'],
  ])('A30 no card goes to %s', (_, game, target, refusal) =>
    expect(reason(game(), [], 'passCard', target)).toBe(refusal),
  );
});

describe('A32', () => {
  const skill = (at, add, when) => ({ name: 'Skill', effects: [{ at, add, when: [when] }] });
  const abilities = {
    climb: skill('featDice', 3, 'climbing'),
    grapnel: skill('featHits', 2, 'climbing'),
    fins: skill('featHits', 2, 'swimming'),
  };
  const figure = {
    name: 'Hero',
    colour: 'gold',
    moves: '3x4',
    companions: [910, 911],
    frontage: 1.5,
    round: true,
  };
  const cards = {
    950: figure,
    ...Object.fromEntries(
      Object.keys(abilities).map((id, index) => [960 + index, { name: id, colour: 'red', abilities: [id] }]),
    ),
  };
  const [CLIMB, GRAPNEL, FINS] = [960, 961, 962];
  const band = (obstacle, top) => ({
    kind: 'wall',
    obstacle,
    area: [
      [0, top],
      [48, top],
      [48, top + 1],
      [0, top + 1],
    ],
  });
  const raid = ({ hero = {}, guard = {}, obstacle = 'wall', ...rest } = {}) =>
    stage({
      franks: { hero: { card: 950, at: [24, 20], ...hero } },
      saracens: { guard: { card: 950, at: [40, 4], ...guard } },
      obstacles: {
        wall: { name: 'Wall', feat: 'climb', hits: 3 },
        moat: { name: 'Moat', feat: 'swim', hits: 3 },
      },
      terrain: [band(obstacle, 18)],
      cards,
      abilities,
      ...rest,
    }).activate('hero');
  const isOver = (game) => game.unit('hero').y < inches(18);

  test('A32 a wall cannot be walked through', () =>
    expect(reason(raid(), [pose(24, 16.5)])).toBe('impassable'));

  test('A32 a risked card rolls its morale icons, and with enough hits the hero crosses and keeps it', () => {
    const game = raid({ hero: { skills: [CLIMB] } })
      .act('risk')
      .answer(9)
      .roll(3);
    expect(game.events('risks')[0].icons).toEqual([2, 3, 0]);
    expect([isOver(game), game.hand('hero').length, game.question.legs]).toEqual([true, 7, 2]);
  });

  test('A32 with too few hits the card is lost, and the activation ends', () => {
    const game = raid().act('risk').answer(911).roll(2);
    expect([isOver(game), game.hand('hero'), game.question.side]).toEqual([
      false,
      [9, 10, 11, 12, 910],
      'saracens',
    ]);
  });

  test.each([
    ['bare hands', 'wall', [], 3],
    ['a grapnel', 'wall', [GRAPNEL], 1],
    ['fins', 'wall', [FINS], 3],
    ['fins', 'moat', [FINS], 1],
  ])('A32 with %s, the %s is sure to be crossed for so many cards', (_, obstacle, skills, price) => {
    const game = raid({ obstacle, hero: { skills } })
      .act('spend')
      .answer(...[9, 10, 11].slice(0, price));
    expect([isOver(game), 6 + skills.length - game.hand('hero').length]).toEqual([true, price]);
  });

  test.each([
    ['from too far', { hero: { at: [24, 22] } }, [], 'noObstacle'],
    ['onto a guard', { guard: { at: [24, 17] } }, [], 'noLanding'],
    ['in contact', { guard: { at: [25.5, 20] } }, [], 'featInContact'],
    ['with the last card', { hero: { hand: [911] } }, [], 'featLastCard'],
    ['with no move left', {}, [pose(24, 20), pose(24, 20), pose(24, 20)], 'featNeedsMove'],
    ['over too much', { settings: { featLength: 2 } }, [], 'tooWide'],
  ])('A32 no feat is made %s', (_, table, legs, refusal) =>
    expect(reason(raid(table), legs, 'risk')).toBe(refusal),
  );

  test('A32 a tap beyond the wall plans the run-up, with the exact odds of the best card', () => {
    const [risk, spend] = plannerOf(raid({ hero: { at: [24, 23] } })).to(pose(24, 14));
    // The blue card's three icons must all roll 4 or more.
    expect([risk.answer.legs.length, risk.odds().results[0].chance, spend.label]).toEqual([
      1,
      1 / 8,
      'Climb: spend 3 cards',
    ]);
  });

  const objectives = [
    { name: 'Chest', role: 'prize', at: [24, 24] },
    { name: 'Cart', role: 'exit', at: [24, 34] },
  ];
  const heist = (table) => raid({ objectives, raiders: 'franks', ...table }).move(pose(24, 23));

  test('A32 the prize ends its taker’s moves, slows its bearer, and wins at the exit', () => {
    const game = heist().idle('guard').activate('hero');
    expect(game.question.legs).toBe(2);
    game.move(pose(24, 27), pose(24, 30.5));
    expect(game.battle.result).toMatchObject({ winner: 'franks', reason: 'carriedOff' });
  });

  test('A32 a guard beside the prize denies it', () => {
    expect(heist({ guard: { at: [24, 25.5] } }).battle.state.board.prize.bearer).toBeNull();
  });

  test('A32 a bearer that falls back drops it where it stood', () => {
    const game = heist({ guard: { at: [28, 23] } }).activate('guard');
    game
      .act('melee', 'hero', pose(25.5, 23, 270))
      .roll(2, 1)
      .answer(9);
    while (game.question.key !== 'act') game.answer(game.question.options[0]);
    expect(game.battle.state.board.prize).toEqual({ x: inches(24), y: inches(23), bearer: null });
    expect(game.unit('hero').x).toBe(inches(22));
  });

  test('A32 the guards win when time runs out', () => {
    expect(heist({ settings: { turns: 1 } }).idle('guard').battle.result).toMatchObject({
      winner: 'saracens',
      reason: 'foiled',
    });
  });
});

describe('A33', () => {
  const hull = {
    name: 'Hull',
    colour: 'gold',
    moves: '2x4',
    weapon: 'Guns',
    range: 12,
    companions: [912, 913],
    frontage: 1,
    depth: 3,
  };
  const cards = {
    950: { ...hull, turn: 45, arc: 'sides', exposed: 'ends' },
    951: { ...hull, crosses: ['reef'] },
  };
  const waters = (ours, theirs = {}, terrain = []) =>
    stage({
      franks: { ours: { card: 950, at: [24, 20], ...ours } },
      saracens: { theirs: { card: 950, at: [24, 10], ...theirs } },
      obstacles: { reef: { name: 'Reef' } },
      cards,
      terrain,
    }).activate('ours');

  test.each([
    ['turns its limit for nothing, and goes on', pose(26.8, 17.2, 45), undefined],
    ['turns no further', pose(24, 20, 46), 'tooSharp'],
    ['cannot turn about', pose(24, 20, 180), 'tooSharp'],
    ['cannot go one way and face another', pose(24, 16, 45), 'notAhead'],
  ])('A33 a piece with a turn %s', (_, leg, refusal) => expect(reason(waters(), [leg])).toBe(refusal));

  test('A33 it shoots only in its arc, and a tap on the enemy brings that to bear', () => {
    const game = waters();
    expect(reason(game, [], 'shoot', 'theirs')).toBe('outOfArc');
    const [{ answer }] = plannerOf(game).against('theirs');
    expect([answer.action, answer.legs.length > 0, game.refusal(answer)]).toEqual(['shoot', true, null]);
  });

  test.each([
    [180, true],
    [90, false],
    [0, true],
  ])('A33 exposed at its ends and facing %i°, it is outflanked from the south: %s', (facing, flank) => {
    expect(waters({ card: BOWS }, { facing }).act('shoot', 'theirs').events('attacks')[0].flank).toBe(flank);
  });

  test('A33 an obstacle stops only those that do not cross it', () => {
    const reef = [{ ...square('ford', 24, 16, 3), obstacle: 'reef' }];
    expect([950, 951].map((card) => reason(waters({ card }, {}, reef), [pose(24, 16)]))).toEqual([
      'impassable',
      undefined,
    ]);
  });
});
