import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import type { Files } from '../content/files.ts';
import { jsonSchemaOf } from '../content/json-schema.ts';
import { underlayOf, dataOf, sourcesIn } from '../content/layers.ts';
import { changesBetween, mergeData } from '../content/merge.ts';
import { referenceOf } from '../content/reference.ts';
import { readYaml } from '../content/source.ts';
import { diskFiles } from '../node/disk.ts';
import { LANGUAGES } from '../text/language.ts';
import { describeProblem, type InputError } from '../text/problem.ts';
import { unbroken } from '../text/spacing.ts';
import { Catalogue } from './catalogue.ts';
import { checkPack } from './check-pack.ts';
import { SYSTEMS } from './index.ts';

const disk = diskFiles();
let own: Record<string, string> = {};
const files: Files = {
  ...disk,
  read: (path) => (Object.hasOwn(own, path) ? Promise.resolve(own[path]!) : disk.read(path)),
};
const catalogue = new Catalogue(files);

/** Checks the first of these files. */
function check(written: Record<string, string>) {
  own = written;
  return checkPack(catalogue, Object.keys(written)[0]!);
}

async function complaints(written: Record<string, string>): Promise<string[]> {
  const { problems } = await check(written).then(
    () => ({ problems: [] }),
    (error: InputError) => error,
  );
  return problems.map((problem) => describeProblem(problem, 'en'));
}

const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));
const HEAD = 'number,name,colour,shoot,melee,morale,abilities,copies,moves,range,weapon,companions\n';

describe('every problem comes at once, and none is an echo of another', () => {
  test('across YAML, a spreadsheet and a house rule', async () => {
    expect(
      await complaints({
        'my.yaml': [
          'extends: attrition',
          'include: [cards.csv]',
          'houseRules: [long.yaml, lost.yaml]',
          'settings: { truns: 3 }',
          'cards:',
          '  201: { melee: 5, abilities: [armuor] }',
          '  103: { range: far }',
          '  1: { colour: purple }',
          '  200: { name: null }',
          '  601: { name: Twin, colour: red }',
          '  104: { companions: [206, 999] }',
        ].join('\n'),
        'cards.csv': `${HEAD}600,Oxen,gold,,,,,1,2 by 4,,,"601, 602"\n601,Yoke,red,0,1,1\n602,Goad,blue,0,7,1`,
        'long.yaml': 'extends: my.yaml\nsettings: { turns: 0 }',
      }),
    ).toEqual(
      saying(
        'cards.csv: row 2, column I (moves): “2 by 4” does not give moves.',
        'cards.csv: row 3: cards.601: “601” is given twice; it is first given at my.yaml:10:3.',
        'cards.csv: row 4, column E (melee): This must be at most 4',
        'my.yaml:3:25: houseRules[2]: There is no file “lost.yaml”.',
        'my.yaml:4:13: settings.truns:',
        'my.yaml:6:10: cards.201.melee:',
        'my.yaml:6:32: cards.201.abilities[1]: No ability is called “armuor”.',
        'my.yaml:7:10: cards.103.range:',
        'my.yaml:8:8: cards.1.colour:',
        'my.yaml:9:10: cards.200.name:',
        'my.yaml:11:28: cards.104.companions[2]: No card has the number 999.',
        'long.yaml:2:13: settings.turns:',
      ),
    );
  });

  test('from files that cannot be read at all', async () => {
    const written = {
      'my.yaml': 'extends: attrition\ninclude: [a.yaml, gone.csv, b.yaml]',
      'a.yaml': 'a: b: c',
      'b.yaml': 'a:\n\tb: 1',
    };
    expect(await complaints(written)).toEqual(saying('a.yaml:1:', 'no file “gone.csv”', 'b.yaml:2:'));
  });
});

describe('a spreadsheet by itself', () => {
  test('is for the system whose columns it has', async () => {
    const { system, pack } = await check({
      'mine.csv': 'Nom;Q;C;Règles spéciales\nOgre des marais;4+;4;Sauvage',
    });
    expect(system.id).toBe('warband');
    expect(pack).toHaveProperty('figures.ogreDesMarais.rules', ['savage']);
  });

  test('reads lengths and moves as people write them', async () => {
    const rows =
      '600,A,gold,0,0,0,,,2x4,"12""",Bow,200 + 201\n601,B,Or,-,-,-,,,"2 × 10,16 cm",12 in,Bow,200/201';
    const unit = { moves: { count: 2, length: 4 }, range: 12, companions: [200, 201] };
    expect((await check({ 'mine.csv': HEAD + rows })).pack).toMatchObject({
      cards: { 600: unit, 601: unit },
    });
  });

  test('is warned of, and not refused, for what it would break in the system’s own pack', async () => {
    const { warnings } = await check({ 'mine.csv': `${HEAD}201,Plumes,green,0,1,1,,10000` });
    expect(warnings.map(({ message }) => message.en)).toEqual(
      saying('more than 10,000 cards', 'different colours'),
    );
    expect(await complaints({ 'my.yaml': 'extends: attrition\ncards: { 201: { copies: 10000 } }' })).toEqual(
      saying('my.yaml:2:1: cards: There are more than 10,000 cards, copies included'),
    );
  });

  test('is a house rule, and combines with others and with packs that extend packs', async () => {
    own = {
      'keen.csv': `${HEAD}201,Hauberks,red,1,3,2`,
      'base.yaml': 'extends: attrition\nsettings: { turns: 5 }\ncards: { 101: { cost: 1 } }',
      'top.yaml': 'extends: base.yaml\ncards: { 201: { morale: 4 } }',
    };
    const houseRules = ['keen.csv', 'attrition/every-hit-counts', 'top.yaml'];
    expect((await catalogue.loadSetup({ scenario: 'attrition/ford', houseRules })).setup.pack).toMatchObject({
      settings: { turns: 5, leftoverHits: 'carried' },
      cards: { 101: { cost: 1 }, 201: { shoot: 1, melee: 3, morale: 4 } },
    });
  });
});

describe.each(Object.keys(SYSTEMS))('%s', (id) => {
  test('starts a commented pack that plays, and says the same in each language', async () => {
    const [en = '', fr = ''] = await Promise.all(
      LANGUAGES.map((language) => catalogue.starter(id, language)),
    );
    expect(en).toMatch(/^# /m);
    expect(en + fr).not.toMatch(/# (en|fr):/);
    expect(fr.split('\n')).toHaveLength(en.split('\n').length);
    expect((await check({ 'mine.yaml': fr })).warnings).toEqual([]);
    const { system, setup } = await catalogue.loadSetup({ scenario: 'mine.yaml' });
    const content = system.rules.prepare(setup);
    expect(system.invariants(content, system.rules.start(content).state)).toEqual([]);
  });

  test('has a JSON Schema that takes its own files, and refuses a slip', async () => {
    const { system, layers } = await catalogue.openPack(id);
    const schema = z.fromJSONSchema(jsonSchemaOf(system.format, 'en'));
    const paths = [...sourcesIn(layers).map(({ file }) => file), ...layers[0]!.houseRules].filter((path) =>
      path.endsWith('.yaml'),
    );
    const texts = [...paths.map((path) => readFileSync(path, 'utf8')), await catalogue.starter(id, 'en')];
    for (const text of texts) expect(schema.safeParse(readYaml('it', text).data).error).toBeUndefined();
    const [scenario] = Object.keys(dataOf(layers).scenarios as object);
    expect(schema.safeParse({ extends: id, scenarios: { [scenario!]: null } }).success).toBe(true);
    for (const slip of [
      { setings: {} },
      { settings: { nothing: 1 } },
      { scenarios: { mine: { minutes: 'long' } } },
    ])
      expect(schema.safeParse(slip).success).toBe(false);
  });

  test('has a reference to every setting, point and condition', async () => {
    const system = await catalogue.system(id);
    const { settings, vocabulary } = system.format;
    const reference = referenceOf(system, 'fr');
    for (const name of Object.keys({ ...settings, ...vocabulary.points, ...vocabulary.conditions }))
      expect(reference).toContain(`| \`${name}\``);
    expect(reference).not.toMatch(/undefined|\[object|\{\w+[,}]/);
  });
});

test('a pack keeps its own card under the number of a stratagem, and can still change one', async () => {
  const { pack } = await check({
    'own.yaml': `
extends: attrition
cards:
  033: { name: Oath, colour: green, morale: 2 }
  034: { name: Forgeries }`,
  });
  const { cards } = pack as never as { cards: Record<number, object> };
  expect(cards[33]).toMatchObject({ melee: 0, morale: 2, abilities: [] });
  expect(cards[34]).toMatchObject({ name: { en: 'Forgeries' }, melee: 1, abilities: ['confusionStratagem'] });
});

describe('a pack’s own cards under the numbers of those that stratagems bring in', () => {
  const cards = {
    7286: { name: 'Pikes', colour: 'red', melee: 1 },
    7287: { name: 'Pikemen', colour: 'gold', moves: '2x4', companions: [7286, 7288] },
    7288: { morale: 4 },
  };
  const written = { 'own.yaml': JSON.stringify({ extends: 'attrition', cards }) };

  test('stay whole, while a change to a shipped one is still only a change', async () => {
    const { pack } = await check(written);
    expect(pack).toMatchObject({
      cards: {
        7286: { melee: 1, morale: 0, copies: 1 },
        7287: { colour: 'gold', copies: 1 },
        7288: { name: { en: 'Doubt' }, melee: 1, morale: 4, copies: 4 },
      },
    });
  });

  test('are refused only in a battle whose stratagems could not bring them in', async () => {
    own = written;
    const battle = (stratagems: boolean) =>
      catalogue.loadSetup({ scenario: 'own.yaml', id: 'ford', settings: { stratagems } });
    await expect(battle(false)).resolves.toBeDefined();
    await expect(battle(true)).rejects.toThrow('Card 7287 cannot be put into a hand');
  });

  test('a shipped one that is given a new name and colour is written out whole', async () => {
    const base = underlayOf((await catalogue.openPack('attrition')).layers);
    const after = mergeData([mergeData([base]), { cards: { 7286: { name: 'Pikes', colour: 'red' } } }]);
    const changes = changesBetween(base, after);
    expect(Object.keys(changes.cards)).toEqual(['7286']);
    expect(mergeData([base, changes])).toEqual(after);
    expect(after.cards[7286].melee).toBe(3);
  });
});

/** What is under these keys is a template, which gets its no-break spaces when it is filled. */
const TEMPLATES = ['messages', 'paragraphs', 'points', 'words'];

function frenchIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null) return [];
  if ('fr' in data && typeof data.fr === 'string') return [data.fr];
  return Object.entries(data).flatMap(([key, part]) => (TEMPLATES.includes(key) ? [] : frenchIn(part)));
}

test.each(catalogue.packIds())(
  'the French of %s that is shown as written has its no-break spaces',
  async (id) => {
    const { system, pack, houseRules } = await catalogue.loadPack(id);
    const french = frenchIn([system, pack, houseRules]);
    expect(french).toContain(pack.name.fr);
    expect(french.filter((text) => text !== unbroken(text, 'fr'))).toEqual([]);
  },
);

test.each(Object.keys(SYSTEMS))('a report has words for every way that a battle of %s ends', async (id) => {
  const { messages, measures } = await catalogue.system(id);
  const endings = Object.keys(messages).flatMap((key) => /^result\.(.+)/.exec(key)?.[1] ?? []);
  const worded = { ...messages, ...measures.messages };
  expect(endings).not.toEqual([]);
  expect(endings.filter((ending) => !(`ending.${ending}` in worded))).toEqual([]);
});
