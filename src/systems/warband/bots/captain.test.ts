import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../dice/random.ts';
import { distance } from '../../../field/point.ts';
import { BASE, casting, contact, range, stage, to } from '../testing/stage.ts';
import { brute } from './brute.ts';
import { captain } from './captain.ts';

const decision = (game, bot = captain) =>
  game.battle.consult(game.question, { bot, random: seededRandom(1) });

const FALLEN = { fallen: true };

describe('pushing its luck', () => {
  const marcher = { at: [20, 45] };
  const finisher = { at: [50, 50], combat: 3 };
  const red = { far: { at: [20, 15] }, prey: { at: [50, 40], combat: 4, state: FALLEN } };

  test('it rolls one die while a friend has a kill to make, and three when nobody is waiting', () => {
    expect(decision(stage({ blue: { marcher, finisher }, red }).choose('marcher'))).toBe(1);
    const alone = stage({ blue: { marcher }, red }).activate('blueSentry', 1);
    expect(decision(alone.choose('marcher'))).toBe(3);
  });

  test('it takes its safe activations before the risk that it must run', () => {
    const game = stage({ blue: { finisher }, red });
    expect(decision(game)).toBe(game.id('blueSentry'));
    expect(decision(game.choose('finisher'))).toBe(3);
  });

  test('it follows a house rule: when no roll can end the turn, it rolls every die', () => {
    const game = stage({ settings: { turnoverFailures: 4 }, blue: { marcher, finisher }, red });
    expect(decision(game.choose('marcher'))).toBe(3);
  });
});

describe('fighting', () => {
  const striker = { at: [50, 50], combat: 3 };
  const foes = (left, right) => ({ left: { at: [40, 44], ...left }, right: { at: [60, 44], ...right } });

  test('it finishes the fallen', () => {
    const game = stage({ blue: { striker }, red: foes({}, { state: FALLEN }) }).activate('striker');
    expect(decision(game)).toMatchObject({ action: 'powerBlow', target: game.id('right') });
  });

  test('it gangs up on the enemy that a friend is fighting', () => {
    const game = stage({ blue: { striker, friend: { at: [60, 44 - BASE] } }, red: foes() }).activate(
      'striker',
    );
    expect(decision(game).target).toBe(game.id('right'));
  });

  test('it does not strike at an enemy that would kill it', () => {
    expect(decision(contact({ attacker: { combat: 0 }, defender: { combat: 6 } })).action).toBe('finish');
  });

  test('it aims a shot when it has the actions', () => {
    expect(decision(range(10))).toMatchObject({ legs: [], action: 'aimedShot' });
  });

  test('a weak figure falls back from a champion that could reach it', () => {
    const game = stage({
      blue: { weak: { at: [50, 50], quality: 2, combat: 1 } },
      red: { champion: { at: [50, 42], combat: 6 } },
    });
    expect(distance(decision(game.activate('weak')).legs.at(-1), to(50, 42))).toBeGreaterThan(1500);
  });

  test('a cleric gets a friend back on its feet', () => {
    const game = stage({
      blue: { cleric: { at: [50, 50], rules: ['cleric'] }, hurt: { at: [55, 50], state: FALLEN } },
    });
    expect(decision(game.activate('cleric', 6))).toMatchObject({ action: 'heal', target: game.id('hurt') });
  });

  test('a leader has its line advance on one roll', () => {
    const line = Object.fromEntries([44, 48, 52, 56].map((x) => [`spear${x}`, { at: [x, 60], combat: 3 }]));
    const game = stage({
      blue: { chief: { at: [50, 64], rules: ['leader'] }, ...line },
      red: { foe: { at: [50, 40] } },
    });
    expect(decision(game.activate('chief', 6)).action).toBe('group');
    expect(decision(game.act('group'))).toHaveLength(4);
  });

  test('in the last turn it makes for an objective', () => {
    const game = stage({
      settings: { turns: 1 },
      objectives: [{ name: 'Well', at: [30, 70] }],
      blue: { striker },
    });
    expect(distance(decision(game.activate('striker')).legs.at(-1), to(30, 70))).toBeLessThan(750);
  });
});

describe('magic', () => {
  const fighting = { friend: { at: [50, 42.5 - BASE] } };

  test.each([
    ['fireDart', {}, 'enemy'],
    ['briarSnare', {}, 'enemy'],
    ['borrowedWill', { enemy: { combat: 4 } }, 'enemy'],
    ['redIron', { ...fighting, mage: { at: [50, 52], combat: 0 } }, 'friend'],
    ['cleanSlate', { friend: { state: FALLEN } }, 'friend'],
    ['mistStep', { friend: { ...fighting.friend, state: FALLEN } }, 'friend'],
    ['beastCall', { pool: 30 }, null],
  ])('it casts %s where it helps', (spell, scenario, target) => {
    const game = casting(spell, scenario);
    expect(decision(game)).toMatchObject({
      action: expect.stringContaining(`cast:${spell}:`),
      target: game.id(target),
    });
  });

  test('it judges a spell that it has never seen from its effects', () => {
    const hex = (by) => ({ name: 'Hex', type: 'debuff', effects: [{ do: 'combat', by }] });
    const game = casting('mild', {
      spells: { mild: hex(-1), dire: hex(-3) },
      mage: { state: { spells: ['mild', 'dire'] } },
      enemy: { combat: 4 },
    });
    expect(decision(game).action).toMatch(/^cast:dire:/);
  });

  test('it changes only a weather that favours the enemy', () => {
    const bow = { rules: ['longShooter'], combat: 4 };
    const far = { at: [50, 30] };
    const casts = (scenario) =>
      /^cast:/.test(decision(casting('turnTheSky', { weather: 'fog', ...scenario })).action);
    expect([casts({ friend: bow, enemy: far }), casts({ enemy: { ...bow, ...far } })]).toEqual([true, false]);
  });

  test('with nothing worth casting it banks its successes', () => {
    const game = casting('cleanSlate', { enemy: { at: [50, 30] } });
    expect(game.answer(decision(game)).figure('mage').reserve).toBe(3);
  });

  test('a classic caster declares a spell when it has a target', () => {
    const blue = { mage: { at: [50, 50], rules: ['magicUser'] } };
    const game = stage({ settings: { magic: 'classic' }, blue, red: { foe: { at: [50, 40] } } });
    expect(['bolt', 'transfix']).toContain(decision(game.choose('mage')));
  });
});

test('the brute rolls every die and charges the nearest enemy, however strong', () => {
  const game = stage({
    blue: { thug: { at: [50, 50] } },
    red: { near: { at: [50, 42], combat: 6 }, weak: { at: [62, 50], combat: 0 } },
  });
  expect(decision(game, brute)).toBe(game.id('thug'));
  expect(decision(game.choose('thug'), brute)).toBe(3);
  expect(decision(game.answer(3).roll(6, 6, 6), brute)).toMatchObject({
    action: 'powerBlow',
    target: game.id('near'),
  });
});
