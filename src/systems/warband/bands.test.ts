import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { seededRandom } from '../../dice/random.ts';
import { costOf } from './bands.ts';
import { format } from './pack/format.ts';
import { measures } from './lab/measures.ts';
import { catalogue, complaints, shipped, square, stage } from './testing/stage.ts';

const cost = (quality, combat, ...rules) =>
  costOf(shipped, defaultSettings(format.settings), { quality, combat, rules });

const figures = {
  soldier: { name: 'Soldier', quality: '4+', combat: 4 },
  chief: { name: 'Chief', quality: 3, combat: 2, rules: ['leader'] },
  adept: { name: 'Adept', quality: 2, combat: 6, rules: ['mediumCaster'] },
};
const band = (members, pool = 0, settings = {}) =>
  complaints({ settings, figures, bands: { mine: { name: 'Mine', figures: members, pool } } });

describe('W1: figures and bands', () => {
  test('Q4 C3 costs 23, and Q2 C2 with Leader 63', () => {
    expect([cost(4, 3), cost(2, 2, 'leader')]).toEqual([23, 63]);
  });

  test('no figure costs less than 1', () => {
    expect(cost(6, 0, 'slow')).toBe(1);
  });

  test('a band is 300 points, its pool included', () => {
    expect(band([{ figure: 'soldier', count: 10 }])).toEqual([]);
    expect(band([{ figure: 'soldier', count: 10 }], 1)).toEqual([
      'This band costs 301 points, and the most is 300 (W1).',
    ]);
  });

  test('at most a third is in personalities', () => {
    expect(band([{ figure: 'chief', count: 2 }])).toEqual([]);
    expect(band([{ figure: 'chief', count: 3 }])).toEqual([
      'This band’s personalities cost 150 points, and the most is 100 (W1).',
    ]);
  });

  test('a misspelt figure is named, with the nearest that exists', () => {
    expect(band([{ figure: 'solider' }])).toEqual([expect.stringMatching(/“solider”.*soldier/)]);
  });

  test('a battle is refused if its own settings make a band illegal', async () => {
    await expect(
      catalogue.loadSetup({ scenario: 'warband/mirror', settings: { bandPoints: 250 } }),
    ).rejects.toThrow(/most is 250 \(W1\)/);
  });

  test('a zone must have room for its band', () => {
    const side = (id, y) => ({
      id,
      name: id,
      colour: '#000000',
      band: 'mine',
      facing: 0,
      zone: square('', 50, y, 1).area,
    });
    const scenarios = {
      tight: { name: 'Tight', table: { width: 90, depth: 90 }, sides: [side('a', 10), side('b', 80)] },
    };
    const bands = { mine: { name: 'Mine', figures: [{ figure: 'soldier', count: 3 }] } };
    expect(complaints({ figures, bands, scenarios })).toContain(
      'This zone has no room for 2 figures of its band.',
    );
  });

  test('a player may rearrange a band in its zone, but not one figure on another', () => {
    const game = stage({
      fromTheStart: true,
      settings: { rearrange: true },
      blue: { a: { at: [50, 50] }, b: { at: [60, 50] } },
    });
    game.roll(6).roll(1);
    const place = (name, x) => ({ piece: game.id(name), x, y: 5000, facing: 0 });
    expect(game.battle.answer('blue', [place('b', 5100)])).toMatchObject({ reason: 'onFigure' });
    game.answer([place('a', 4850), place('b', 5150)]);
    expect(game.at('b')).toEqual([51.5, 50]);
  });

  test('bands drawn from the whole pack are legal', async () => {
    const { setup } = await catalogue.loadSetup({ scenario: 'warband/mirror' });
    const problems = [];
    for (let seed = 0; seed < 20; seed++)
      format.check(measures.drawArmies(setup, seededRandom(seed)).pack, (_, { en }) => problems.push(en));
    expect(problems).toEqual([]);
  });
});

describe('casters in a band', () => {
  test('W12: no caster’s rule combines with another', () => {
    const lich = { name: 'Lich', quality: 3, combat: 1, rules: ['necromancer', 'sorcerer'] };
    expect(complaints({ figures: { lich } })).toEqual([
      expect.stringMatching(/necromancer, sorcerer \(W12\)/),
    ]);
  });

  test('W13: the levels cost 4, 7 and 15', () => {
    expect(['lowCaster', 'mediumCaster', 'highCaster'].map((rule) => cost(5, 0, rule))).toEqual([4, 7, 15]);
  });

  test('W13: only a High caster is a personality, unless the setting says otherwise', () => {
    expect(band([{ figure: 'adept', count: 2 }])).toEqual([]);
    expect(band([{ figure: 'adept', count: 2 }], 0, { personalityLevel: 2 })).toEqual([
      expect.stringContaining('personalities'),
    ]);
  });

  test('W17: spells settled in advance are of one list, and only for a caster', () => {
    expect(band([{ figure: 'adept', spells: ['fireDart', 'redIron'] }])).toEqual([]);
    expect(band([{ figure: 'adept', spells: ['fireDart', 'oldBones'] }])).toEqual([
      expect.stringContaining('one list'),
    ]);
    expect(band([{ figure: 'soldier', list: 'ember' }])).toEqual([expect.stringContaining('(W17)')]);
  });
});
