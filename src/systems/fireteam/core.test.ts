import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { luckOf } from '../../dice/luck.ts';
import { procedureOdds } from '../../dice/procedure-odds.ts';
import { rollProcedure } from '../../dice/procedure-roll.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';
import { complaints, duel, square, stage } from './testing/stage.ts';

const USUAL = defaultSettings(settings);

function odds(name, args) {
  return Object.fromEntries(
    procedureOdds(procedures[name], args, USUAL).outcomes.map(({ value, p }) => [value, p]),
  );
}

describe('dice', () => {
  const total = (args, faces) =>
    rollProcedure(procedures.roll, { pool: [4, 3], ...args }, USUAL, { faces }).value;

  test('F1: the best dice are kept', () =>
    expect(total({ controlled: true, edition: 2 }, [6, 1, 4, 3])).toBe(13));

  test('F2: 3k3 against 2k2', () => {
    expect(odds('attack', { attack: [3, 3], defence: [2, 2] })).toEqual({
      killed: '1009/1296',
      safe: '287/1296',
    });
  });

  test('F5: uncontrolled sixes count as fives', () => {
    expect(total({ controlled: false, edition: 2 }, [6, 6, 4, 3])).toBe(14);
    expect(odds('roll', { pool: [2, 1], controlled: false, edition: 2 })).toEqual({
      1: '1/36',
      2: '1/12',
      3: '5/36',
      4: '7/36',
      5: '5/9',
    });
  });

  test('F10: 6, 4, 1 and a negative 3 make 7, and a total may be negative', () => {
    expect(total({ controlled: false, edition: 3 }, [6, 4, 1, 3])).toBe(7);
    expect(odds('roll', { pool: [4, 3], controlled: false, edition: 3 })).toMatchObject({
      '-4': '1/1296',
      0: '7/216',
      5: '59/432',
      11: '1/81',
    });
  });

  test('F10: a low negative die is good luck', () => {
    const roll = { kind: 'total', pools: [{ dice: 1, sides: 6, negative: true }], keep: 1 };
    expect(luckOf([{ roll, faces: [1] }])[0].atLeast).toBeCloseTo(1 / 6);
  });
});

describe('F2', () => {
  test('an attack kills only if it beats the Defence roll', () => {
    expect(duel(10).order('us', 'shoot', 'them').answer([3, 4], [2, 5]).figure('them')).toBeDefined();
    expect(duel(10).order('us', 'shoot', 'them').answer([4, 4], [2, 5]).figure('them')).toBeUndefined();
  });

  test('the sides alternate units, and the higher die starts the turn', () => {
    const game = duel(30, {}, {}, { settings: { initiative: 'roll' } }).all(3, 3, 2, 5);
    expect(game.question.side).toBe('red');
    expect(game.order('them', 'hold').question.side).toBe('blue');
    expect(game.order('us', 'hold').question.piece).toBe('redSentry');
  });

  test.each([
    ['grove', 'defence 3k2'],
    ['ruin', 'defence 3k3'],
  ])('cover in a %s', (kind, dice) => {
    expect(
      duel(10, {}, {}, { terrain: [square(kind, 50, 50)] })
        .order('us', 'shoot', 'them')
        .all(1).dice,
    ).toBe(dice);
  });

  test('a shot needs range and sight', () => {
    expect(duel(19.3).choose('us').refusal('shoot', 'them')).toBe('beyondRange F2');
    expect(duel(19.2).choose('us').refusal('shoot', 'them')).toBeNull();
    expect(
      duel(16, {}, {}, { terrain: [square('wood', 50, 58)] })
        .choose('us')
        .refusal('shoot', 'them'),
    ).toBe('noSight F2');
  });

  test('a figure moves 6″, runs 9″, and counts rough ground double', () => {
    const game = duel(20, {}, {}, { terrain: [square('marsh', 56, 70)] }).choose('us');
    expect(game.refusal('shoot', 'them', { us: [50, 64] })).toBeNull();
    expect(game.refusal('shoot', 'them', { us: [50, 63.9] })).toBe('tooFar F2');
    expect(game.refusal('hold', null, { us: [50, 61] })).toBeNull();
    expect(game.refusal('hold', null, { us: [55.4, 70] })).toBeNull();
    expect(game.refusal('hold', null, { us: [55.6, 70] })).toBe('tooFar F2');
  });

  test('only a charge enters melee, which then holds both figures', () => {
    const game = duel(6).choose('us');
    expect(game.refusal('hold', null, { us: [50, 52] })).toBe('tooNear F2');
    expect(game.refusal('hold', null, { us: [50, 47.5] })).toBe('throughEnemy F2');
    expect(game.charge('us', 'them').dice).toBe('attack 3k2');
    game.misses().choose('them');
    expect(game.question.legs).toBe(0);
    expect(game.refusal('shoot', 'us')).toBe('engaged F2');
    expect(game.order('them', 'fight', 'us').dice).toBe('attack 2k2');
  });

  test('a leader behind his troopers is safe from all but a marksman', () => {
    const aimedAt = (us) =>
      duel(12, us, { figures: 3 }).order('us', 'shoot', 'them').misses().last('attacks').target;
    expect(aimedAt({})).not.toBe('them');
    expect(aimedAt({ abilities: ['marksman'] })).toBe('them');
  });

  test('objectives score each turn, and figures their share of the cost', () => {
    const game = duel(12, {}, { figures: 4 }, { objectives: [[50, 62]], settings: { turns: 2 } });
    game.order('us', 'shoot', 'them').all(6, 1).idle().idle();
    expect(game.battle.result).toMatchObject({ winner: 'blue', about: { high: 2 * 25 + 20, low: 0 } });
  });

  test('an illegal force is refused with its rule', () => {
    const check = (...units) => {
      const side = (id, y, list) => ({
        id,
        name: id,
        colour: '#000000',
        army: 'dwarves',
        units: list.map((unit, index) => ({ id: `${id}${index}`, at: [5 + 8 * index, y], ...unit })),
      });
      const sides = [side('a', 5, units), side('b', 25, [{ unit: 'thane' }])];
      return complaints({
        scenarios: { test: { name: 'Test', table: { width: 60, depth: 30 }, sides } },
      }).join();
    };
    expect(check({ unit: 'musketeers', starts: 'alert' })).toBe('');
    expect(check(...Array(7).fill({ unit: 'musketeers' }))).toMatch(/may cost 500.*F2/);
    expect(check({ unit: 'troll' })).toMatch(/not in the army.*F2/);
    expect(check({ unit: 'thane' }, { unit: 'thane' })).toMatch(/one Commander-in-Chief.*F8/);
    expect(check({ unit: 'shieldbearers', starts: 'alert' })).toMatch(/cannot start on alert.*F7/);
    expect(complaints({ weapons: { odd: { name: 'Odd', attack: '2k3' } } }).join()).toMatch(
      /such as 3k2.*2k3.*F1/,
    );
  });
});

describe('F3', () => {
  test('a figure beyond its leader’s radius attacks out of control', () => {
    const handicaps = (x) =>
      duel(12, { figures: 2 })
        .order('us', 'shoot', 'them', { us: [49, 62], 'us.1': [x, 62] })
        .misses()
        .events('attacks')
        .map(({ handicap }) => handicap);
    expect(handicaps(55.5)).toEqual(['none', 'none']);
    const game = duel(12, { figures: 2 }).order('us', 'shoot', 'them', { us: [47, 62], 'us.1': [54.4, 62] });
    expect(game.answer([6, 6], [5, 5]).last('attacks')).toMatchObject({
      handicap: 'fives',
      attack: { total: 10 },
      killed: false,
    });
  });

  test('a unit tests when it falls to half strength, and routs below 7', () => {
    expect(duel(12, {}, { figures: 4 }).order('us', 'shoot', 'them').all(6, 1).question.key).toBe('choose');
    const halved = () =>
      duel(12, { figures: 2 }, { figures: 4 }).order('us', 'shoot', 'them').all(6, 1, 6, 1);
    expect(halved().dice).toBe('routTest 4k3');
    expect(halved().answer([1, 2, 2, 3]).figures('them')).toHaveLength(2);
    expect(halved().all(2).figures('them')).toHaveLength(0);
  });

  test('a unit that loses its leader tests, and is out of control until a trooper takes over', () => {
    const game = duel(12, { abilities: ['marksman'] }, { figures: 5 })
      .order('us', 'shoot', 'them')
      .all(6, 1);
    const strays = () =>
      game.scene.pieces.filter(({ tokens }) => tokens.some(({ look }) => look === 'astray'));
    expect(game.dice).toBe('routTest 2k2');
    game.all(6);
    expect(strays()).toHaveLength(4);
    game.idle();
    expect(strays()).toHaveLength(0);
  });
});

describe('F4', () => {
  test('each supporter adds 1k1, up to two', () => {
    const game = stage({
      blue: { us: { at: [50, 62], figures: 4 } },
      red: { them: { at: [50, 50] } },
    }).choose('us');
    expect(game.refusal('shoot+3', 'them')).toBe('notOffered F2');
    game.order('us', 'shoot+2', 'them').misses();
    expect(game.events('attacks').map(({ attack }) => attack.pool)).toEqual([
      { dice: 4, keep: 4 },
      { dice: 2, keep: 2 },
    ]);
  });

  test('a power is resolved before the attack that answers it', () => {
    const game = duel(12, { power: 'starfire' }, { starts: 'reserve' }).order('us', 'cast', 'them');
    expect(game.dice).toBe('attack 4k3');
    expect(game.misses().question).toMatchObject({ key: 'react', side: 'red' });
  });

  test('darkness blocks sight until its caster is next activated', () => {
    const game = duel(12, { power: 'darkness', weapons: [] }).order('us', 'cast', 'them').choose('them');
    expect(game.refusal('shoot', 'us')).toBe('noSight F2');
    expect(game.idle().board.darkness).toHaveLength(1);
    expect(game.choose('us').board.darkness).toHaveLength(0);
  });
});
