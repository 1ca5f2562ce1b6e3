import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { format, RAID_PACK, raidFiles, vocabulary } from '../battery/testing/raid-pack.ts';
import { INCH } from '../field/length.ts';
import { InputError } from '../text/problem.ts';
import { compileAbility, describeAbility, factBits, totalAt } from './abilities.ts';
import { packOf, setupOf } from './assemble.ts';
import { crowdedStart } from './crowding.ts';
import { readLayers } from './layers.ts';
import { LIMITS } from './limits.ts';
import { readYaml } from './source.ts';
import { parseLength } from './values.ts';

async function read(contents: string | Uint8Array, others = {}) {
  return packOf(format, await readLayers(raidFiles({ 'my.yaml': contents, ...others }), 'my.yaml'));
}

async function problemsIn(contents: string, others = {}) {
  const error = await read(contents, others).catch((error: unknown) => error);
  expect(error).toBeInstanceOf(InputError);
  return (error as InputError).problems;
}

test('numbers in quotes and no-break spaces read as plain ones', async () => {
  const plain = await read('extends: raid\ntroops:\n  scouts:\n    strength: 4');
  expect(plain.troops.scouts.strength).toBe(4);
  expect(
    await read('extends:\u00a0raid\nformat: "1"\ntroops:\n\u00a0\u00a0scouts\u00a0:\n    strength: "4"'),
  ).toEqual(plain);
});

test('aliases, merged keys and a closing bracket under its key read as if written out', async () => {
  const troops = [
    'troops:',
    '  monks: &monks {',
    '    name: Monks, strength: 1, abilities: &fast [dash]',
    '  }',
    '  abbot: { strength: 2, <<: *monks }',
    '  porters: { abilities: *fast }',
  ];
  expect((await read(`extends: raid\n${troops.join('\n')}`)).troops).toMatchObject({
    abbot: { name: { en: 'Monks' }, strength: 2, abilities: ['dash'] },
    porters: { abilities: ['dash'] },
  });
});

describe('a broken pack names the file, the line and the cause', () => {
  const aliases = `a: &a 1\nb: [${'*a, '.repeat(101)}]`;
  const sides = (unit: string) =>
    `scenarios: { pass: { sides: [{ id: a, name: A, colour: '#000000', units: [{ id: a, troop: scouts, at: [5, 5] }] }, { id: b, name: B, colour: '#ffffff', units: [{ troop: scouts, ${unit} }] }] } }`;

  test.each([
    ['troops:\n  scouts: { strenght: 3 }', 3, 'Did you mean “strength”?', 'Vouliez-vous dire'],
    ['troops:\n  scouts:\n    strength: many', 4, 'a number, not “many”', 'un nombre'],
    ['troops:\n  scouts: { strength: 10 }', 3, 'at most 9', 'au plus 9'],
    ['troops:\n  scouts: { abilities: [dahs] }', 3, 'Did you mean “dash”?', 'Aucune capacité'],
    ['troops:\n  scouts: { abilities: [constructor] }', 3, 'No ability', 'Aucune capacité'],
    ['troops:\n  monks: { name: Monks }', 3, 'missing', 'manque'],
    ['troops:\n  monks: { strength: 1 }', 3, 'it must be text', 'du texte'],
    ['troops:\n  9 lives: { name: Cats, strength: 9 }', 3, 'cannot be an id', 'identifiant'],
    ['troops:\n  __proto__: { name: X, strength: 1 }', 3, 'not a key', 'pas une clé'],
    ['troops:\n  scots: null', 3, 'an empty value', 'valeur vide'],
    [
      'abilities:\n  dash: { effects: [{ at: dise, add: 1 }] }',
      3,
      'Did you mean “dice”?',
      'Vouliez-vous dire',
    ],
    ['settings:\n  turns: 2\n  turns: 3', 4, 'first given at my.yaml:3', 'deux fois'],
    ['settings:\n  turns: .inf', 3, 'not “.inf”', 'un nombre'],
    ['settings:\n  reroll: constructor', 3, 'true or false', 'true ou false'],
    ['settings:\n\tturns: 2', 3, 'tab', 'tabulation'],
    ['name: Raid: the return', 2, 'put quotes', 'guillemets'],
    ['name: *title', 2, '“&title”', '&title'],
    ['name: &loop [*loop]', 2, '“&loop”', '&loop'],
    ['include: [gone.yaml]', 2, 'no file “gone.yaml”', 'n’existe pas'],
    ['system: chess', 2, 'cannot be combined', 'ne se combine pas'],
    ['format: 2', 2, 'Update Sandtable', 'à jour'],
    ['scenarios:\n  pass: { table: { width: 3 ells } }', 3, 'not a length', 'pas une longueur'],
    ['scenarios:\n  pass: { table: { terrain: [{ kind: wood }] } }', 3, 'either “area”', 'soit'],
    [sides('id: b, at: [5.5, 5]'), 2, 'overlaps “a”', 'chevauche'],
    [sides('id: b, at: [20, 5]'), 2, 'off the table', 'dépasse'],
    [sides('id: b, at: [1.5, 9.5]'), 2, 'impassable', 'infranchissable'],
    [sides('id: a, at: [9, 9]'), 2, 'used twice', 'deux fois'],
    [sides('id: b, at: [9, 9], facing: constructor'), 2, 'not “constructor”', 'un nombre'],
    [aliases, 3, 'more than 100 times', 'plus de 100 fois'],
    [`name: ${'['.repeat(1_000_000)}`, 2, 'more than 50 deep', '50 niveaux'],
    [`name:\n  ${'- '.repeat(2_000_000)}x`, 3, 'more than 50 deep', '50 niveaux'],
    ['? '.repeat(2_000_000), 2, 'more than 50 deep', '50 niveaux'],
    ['name: [One, Two\n\nversion: 2', 2, 'still open', 'reste ouvert'],
    ['name: "One\nversion: 2', 2, 'still open', 'reste ouvert'],
    ['name: { en: One fr: Un }', 2, 'one comma', 'virgule'],
    ['name: "C:\\games"', 2, 'backslash', 'barre oblique'],
    ['name: a\x01', 2, 'control character', 'de contrôle'],
    ['version:2\nname: One', 2, 'a space after the colon', 'une espace'],
    ['name: !important', 2, 'starts with', 'commence par'],
    ['name: @home', 2, 'starts with a sign', 'par un signe'],
    ['settings: { <<: 3 }', 2, 'takes an alias', 'alias'],
    ['[a]: 1', 2, 'not valid YAML', 'YAML valide'],
    [`name: [${', '.repeat(2_000_000)}]`, 2, 'one comma', 'virgule'],
    ['name: { en: Hold, fast }', 2, '“fast” has no value', 'pas de valeur'],
    [
      `troops:\n${Array.from({ length: 10_001 }, (_, n) => `  t${n}: 1\n`).join('')}`,
      2,
      '10,000 entries',
      'entrées',
    ],
    ['---\nname: Two', 2, 'second document', 'second document'],
  ])('case %#', async (yaml, line, en, fr) => {
    const [problem] = await problemsIn(`extends: raid\n${yaml}`);
    expect(problem).toMatchObject({
      place: { file: 'my.yaml', line },
      message: { en: expect.stringContaining(en), fr: expect.stringContaining(fr) },
    });
  });

  test.each([
    ['is empty', '', 'A pack is'],
    ['names no game', 'name: Mine', 'Say which game'],
    ['misspells the key for its game', 'Extend: raid', 'Did you mean “extends”?'],
    ['is a save', '{ "format": "sandtable-save" }', 'saved battle'],
    ['misspells its game', 'extends: riad', 'Did you mean “raid”?'],
    ['extends itself', 'extends: other.yaml', 'itself'],
    [
      'repeats an included entry',
      'extends: raid\ninclude: [part.yaml]\nsettings: { need: 3 }',
      'given twice',
    ],
    ['is too large', ' '.repeat(LIMITS.packBytes + 1), 'larger than 10 MB'],
    [
      'multiplies aliases',
      `a0: &a0 [x]\n${[0, 1, 2, 3, 4, 5, 6, 7].map((n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n')}`,
      'Aliases',
    ],
  ])('a file that %s', async (_, yaml, en) => {
    const others = { 'other.yaml': 'extends: my.yaml', 'part.yaml': 'settings: { need: 4 }' };
    expect((await problemsIn(yaml, others))[0]!.message.en).toContain(en);
  });

  test('reading stops at a hundred problems', async () => {
    const troops = Array.from({ length: 300 }, (_, index) => `  t${index}: 1`).join('\n');
    expect(await problemsIn(`extends: raid\ntroops:\n${troops}`)).toHaveLength(100);
  });

  test('any slip gives a pack or an input error', async () => {
    const slip = fc.constantFrom(
      '',
      ...'[]{}:,-?*&!|>"#\n\t0',
      ' null ',
      ' constructor ',
      '<<: ',
      '!!set ',
      '1e999',
      '&a ',
      '*a ',
    );
    const edit = fc.tuple(fc.nat(RAID_PACK.length), fc.nat(8), slip);
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
      const yaml = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        RAID_PACK,
      );
      await read(yaml).catch((error: unknown) => expect(error).toBeInstanceOf(InputError));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('files as people save them', () => {
  const yaml = 'extends: raid\nname: Cœur d’Élan\n';
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-8 with a mark and Windows line ends', Buffer.from(`\uFEFF${yaml.replaceAll('\n', '\r\n')}`)],
    ['old Mac line ends and loose accents', yaml.replaceAll('\n', '\r').normalize('NFD')],
    ['UTF-16 with a mark', utf16(`\uFEFF${yaml}`)],
    ['big-endian UTF-16 without one', utf16(yaml).swap16()],
    ['Windows-1252', Buffer.from(yaml.replace('œ', '\x9c').replace('’', '\x92'), 'latin1')],
  ])('%s', async (_, contents) => {
    expect((await read(contents)).name).toEqual({ en: 'Cœur d’Élan', fr: 'Cœur d’Élan' });
  });

  test('lengths in any unit', () => {
    expect(['4', '4"', ' 4 in', '10,16 cm', '4 4'].map((text) => parseLength(text, INCH))).toEqual([
      4,
      4,
      4,
      4,
      undefined,
    ]);
  });
});

describe('layers', () => {
  async function setupWith(houses: string[], settings = {}) {
    const files = raidFiles(
      Object.fromEntries(houses.map((yaml, index) => [`${index}.yaml`, `extends: raid\n${yaml}`])),
    );
    const houseRules = await Promise.all(houses.map((_, index) => readLayers(files, `${index}.yaml`)));
    return setupOf(format, await readLayers(files, 'raid'), { scenario: 'pass', houseRules, settings });
  }

  test('a pack changes one number, replaces a name whole, and includes a file', async () => {
    const monks = 'troops: { constructor: { name: Monks, strength: 1 }, fr: { name: French, strength: 1 } }';
    const yaml =
      'extends: raid\ninclude: [more/monks.yaml]\nabilities:\ntroops: { scouts: { name: Spies, strength: 2 } }';
    const { troops } = await read(yaml, { 'more/monks.yaml': monks });
    expect(Object.keys(troops)).toEqual(['scouts', 'porters', 'constructor', 'fr']);
    expect(troops.scouts).toEqual({ name: { en: 'Spies', fr: 'Spies' }, strength: 2, abilities: ['dash'] });
  });

  test('house rules combine, even when both remove the same entry', async () => {
    const { pack } = await setupWith([
      'troops: { porters: null, scouts: { strength: 9 } }',
      'troops: { porters: null }',
    ]);
    expect(Object.values(pack.troops)).toMatchObject([{ strength: 9 }]);
  });

  test('settings rank: the pack, the scenario, each house rule, those given', async () => {
    const houses = ['settings: { turns: 5, need: 2 }', 'settings: { turns: 6 }'];
    const setups = [
      setupWith([], { turns: undefined }),
      setupWith(houses),
      setupWith(houses, { turns: '7', reroll: 'Off' }),
    ];
    expect((await Promise.all(setups)).map(({ pack }) => pack.settings)).toEqual([
      { turns: 4, need: 5, reroll: true },
      { turns: 6, need: 2, reroll: true },
      { turns: 7, need: 2, reroll: false },
    ]);
    await expect(setupWith([], { truns: 1 })).rejects.toThrow('Did you mean “turns”?');
  });
});

test('an ability’s effects give both its numbers and its card text', async () => {
  const effects = '[{ at: dice, add: 2 }, { at: dice, when: [moved, hurt], add: -3 }]';
  const dash = (await read(`extends: raid\nabilities: { dash: { effects: ${effects} } }`)).abilities.dash!;
  const { moved, hurt } = factBits(vocabulary.conditions);
  const modifiers = compileAbility(vocabulary, 'dash', dash);
  expect([moved, moved | hurt].map((facts) => totalAt(modifiers, 'dice', facts))).toEqual([2, -1]);
  expect(describeAbility(vocabulary, dash).en).toBe('+2 dice. −3 dice after moving, when hurt.');
});

describe('a huge file', () => {
  const many = (line: (index: number) => string, count = 60_000) =>
    Array.from({ length: count }, (_, index) => line(index));

  test.each([
    ['a map', `troops:\n${many((n) => `  troop${n}: { strength: 1 }`).join('\n')}`],
    ['a list', `troops:\n${many((n) => `  - { name: "a, [b ${n}" }`).join('\n')}`],
    ['JSON', `{"troops": {${many((n) => `"troop${n}": {"strength": 1}`).join(',')}}}`],
  ])('with too long %s is refused from its start alone', (_, text) => {
    expect(crowdedStart(text)!.length).toBeLessThan(text.length / 5);
    expect(() => readYaml('my.yaml', `${text}\n\tslip: [`)).toThrow('10,000 entries');
  });

  test.each([
    ['a block', '|\n', ''],
    ['quotes', '"\n', '"'],
  ])('is read if what looks like entries is text in %s', (_, opening, closing) => {
    const text = `summary: ${opening}${many((n) => `  a line of text ${n}: 1`).join('\n')}${closing}`;
    expect(crowdedStart(text)).toBeDefined();
    expect(readYaml('my.yaml', text).data.summary).toContain('text 59999');
  });
});
