import { describe, expect, test } from 'vitest';
import { BASE, contact, square, stage, to } from './testing/stage.ts';

const alone = (scout = {}, rest = {}) =>
  stage({ blue: { scout: { at: [50, 50], ...scout } }, red: { foe: { at: [50, 20] } }, ...rest });

describe('W2: activation', () => {
  test('the winner of a roll-off plays first, and a tie is rolled again', () => {
    const game = stage({ fromTheStart: true }).roll(3).roll(3).roll(2).roll(5);
    expect(game.question).toMatchObject({ key: 'choose', side: 'red' });
  });

  test('each die that reaches its Quality is an action', () => {
    expect(alone().activate('scout', 3, 4, 5).question.about.actions).toBe(2);
  });

  test('a 1 always fails and a 6 always succeeds', () => {
    const led = stage({
      blue: { hero: { at: [50, 50], quality: 2 }, chief: { at: [55, 50], rules: ['leader'] } },
    });
    expect(led.activate('hero', 1, 2).last('activates').actions).toBe(1);
    expect(alone({ quality: 6 }, { weather: 'heat' }).activate('scout', 6).last('activates').actions).toBe(1);
  });

  test('one failure leaves the turn with its player, who cannot pick that figure again', () => {
    const game = alone().activate('scout', 1);
    expect(game.question).toMatchObject({ key: 'choose', side: 'blue', options: [game.id('blueSentry')] });
  });

  test('two failures pass the turn once the figure has acted', () => {
    const game = alone().activate('scout', 1, 2, 6);
    expect(game.question).toMatchObject({ key: 'act', side: 'blue', legs: 1 });
    expect(game.move(to(50, 40)).question).toMatchObject({ key: 'choose', side: 'red' });
  });
});

describe('W3: actions', () => {
  test('a move on foot is Medium, and costs an action', () => {
    const game = alone().activate('scout');
    expect(game.refusal(null, null, to(50, 37.9))).toBe('tooFar W3');
    expect(game.move(to(50, 38), to(62, 38)).question.about.actions).toBe(1);
  });

  test.each([
    ['in broken ground', square('scrub', 50, 40)],
    [
      'over a wall',
      {
        kind: 'wall',
        wall: [
          [40, 46],
          [60, 46],
        ],
      },
    ],
  ])('it is one stick less %s', (_, piece) => {
    const game = alone({}, { terrain: [piece] }).activate('scout');
    expect(game.refusal(null, null, to(50, 42.4))).toBe('brokenGround W3');
    expect(game.move(to(50, 42.5)).at('scout')).toEqual([50, 42.5]);
  });

  test('a figure passes through friends, but not enemies, and stops on contact', () => {
    const game = stage({
      blue: { scout: { at: [50, 50] }, friend: { at: [45, 50] } },
      red: { foe: { at: [50, 45] } },
    }).activate('scout');
    expect(game.refusal(null, null, to(50, 40))).toBe('throughEnemy W3');
    expect(game.refusal(null, null, to(50, 47.5), to(55, 50))).toBe('stopsOnContact W3');
    expect(game.refusal(null, null, to(44, 50))).toBe('onFigure W3');
    expect(game.refusal(null, null, to(40, 50))).toBeNull();
  });

  test('one answer moves and attacks, if there are actions for both', () => {
    const game = alone().activate('scout');
    expect(game.refusal('melee', 'foe', to(50, 38), to(50, 26), to(50, 20 + BASE))).toBe('tooFewActions W3');
    const near = alone({ at: [50, 30] })
      .activate('scout')
      .act('melee', 'foe', to(50, 20 + BASE));
    expect(near.question).toMatchObject({ kind: 'dice', key: 'attack' });
  });

  test('there is one attack an activation', () => {
    expect(contact().act('melee', 'defender').dice(3, 3).refusal('melee', 'defender')).toBe('notOffered W3');
  });

  test('two actions buy a power blow, at −1 to the enemy', () => {
    const game = contact().act('powerBlow', 'defender').dice(3, 4);
    expect([game.scores(), game.question.about.actions]).toEqual([[2, 1], 1]);
  });

  test('standing up takes an action', () => {
    const game = alone({ state: { fallen: true } }).activate('scout');
    expect([game.figure('scout').fallen, game.question.about.actions]).toEqual([false, 2]);
  });

  test('breaking Transfix takes two', () => {
    const held = (...faces) =>
      alone({ state: { transfixed: true } })
        .activate('scout', ...faces)
        .figure('scout').transfixed;
    expect([held(6), held(6, 6)]).toEqual([true, false]);
  });
});

describe('W4: free moves and the least move', () => {
  const facing = (gap, state) =>
    stage({ blue: { scout: { at: [50, 60] } }, red: { foe: { at: [50, 60 - BASE - gap], state } } }).choose(
      'scout',
    );

  test('a figure more than two Longs from every active enemy may move with no roll', () => {
    expect(facing(36).question.options).toEqual([1, 2, 3]);
    expect(facing(36.1).question.options).toEqual([1, 2, 3, 'free']);
    expect(facing(5, { fallen: true }).question.options).toContain('free');
  });

  test('that one move is its activation', () => {
    const game = facing(40).answer('free');
    expect(game.question).toMatchObject({ legs: 1, actions: ['finish'] });
    expect(game.move(to(50, 48)).question.options).toEqual([game.id('blueSentry')]);
  });

  test('any figure can move its base’s width', () => {
    const game = alone({ rules: ['shortMove'] }, { terrain: [square('marsh', 50, 50)] }).activate('scout');
    expect(game.refusal(null, null, to(50, 47.4))).toBe('brokenGround W3');
    expect(game.refusal(null, null, to(50, 47.5))).toBeNull();
  });
});
