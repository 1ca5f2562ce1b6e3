import { describe, expect, test } from 'vitest';
import { readSpreadsheet } from '../../../content/sheets/read.ts';
import { writeWorkbook } from '../../../content/sheets/write.ts';
import { readYaml, type Data } from '../../../content/source.ts';
import type { ArmySheet } from '../../../contract/editing.ts';
import { SYSTEMS } from '../../../systems/index.ts';
import { LANGUAGES } from '../../../text/language.ts';
import { findProject } from '../projects.ts';
import { benchOn, flawsOf, setupFrom } from '../testing/benches.ts';
import { WORDS } from '../words.ts';
import type { Bench } from './bench.ts';
import { followedText, typedValue } from './cells.ts';
import { valueAt } from './changes.ts';
import { differences, likestScenario } from './differences.ts';
import { begun, templatesFor } from './entries.ts';
import { excerpt } from './excerpt.ts';
import { takeCells } from './intake.ts';
import { placeName } from './naming.ts';
import { fills, ruledIn } from './rulings.ts';
import { playAlike, readBase, settingsIn, type Reading } from './reading.ts';

const readingOf = (bench: Bench): Reading => bench.work.get().reading;
/** Paragraphs of ours that only say what a pack holds. */
const DECIDES_NOTHING: Record<string, string[]> = { platoon: ['P12'] };
const MELEE = ['cards', '201', 'melee'];

test('a project holds only what differs from the shipped game', async () => {
  const bench = await benchOn('attrition');
  const { text } = readingOf(bench);
  const shipped = valueAt(bench.base.data, MELEE);
  bench.edit([{ path: MELEE, value: 1 }]);
  expect(readingOf(bench).own?.cards).toEqual({ 201: { melee: 1 } });
  bench.edit([{ path: MELEE, value: shipped }]);
  expect(readingOf(bench).text).toBe(text);
});

test('undo and redo step through forms and YAML alike', async () => {
  const bench = await benchOn('attrition');
  bench.edit([{ path: MELEE, value: 1 }]);
  bench.write('not: [yaml');
  expect(readingOf(bench).own).toBeUndefined();
  bench.undo();
  expect(valueAt(readingOf(bench).pack, MELEE)).toBe(1);
  bench.redo();
  expect(readingOf(bench).text).toBe('not: [yaml');
});

test('restoring a version first keeps the work that no version holds', async () => {
  const bench = await benchOn('attrition');
  bench.nameVersion('First');
  bench.edit([{ path: MELEE, value: 1 }]);
  const { text } = readingOf(bench);
  bench.restore(bench.work.get().project.versions[0]!, 'Kept');
  expect(readingOf(bench).own?.cards).toBeUndefined();
  expect(bench.work.get().project.versions[1]).toMatchObject({ name: 'Kept', text });
});

test('with no storage, the page says so and the work can still be played', async () => {
  const bench = await benchOn('attrition');
  bench.edit([{ path: MELEE, value: 1 }]);
  await bench.stored();
  const { saving, project } = bench.work.get();
  expect(saving).toBe('failed');
  expect((await findProject(project.id))?.text).toContain('melee: 1');
});

test('a new project has nothing to playtest against its game, until a value changes', async () => {
  const bench = await benchOn('attrition');
  expect(playAlike(readBase(bench.base), readingOf(bench))).toBe(true);
  bench.edit([{ path: MELEE, value: 1 }]);
  expect(playAlike(readBase(bench.base), readingOf(bench))).toBe(false);
});

test('an empty cell shows the value that is played', async () => {
  const bench = await benchOn('fireteam', 'settings: { trooperDefence: 4k3, leaderMental: 5k4 }\n');
  const columns = bench.base.system.format.sheets!.units!.columns;
  const shown = (field: string, entry: Data): string =>
    followedText(
      columns.find((column) => column.field === field)!,
      entry,
      readingOf(bench).pack.settings,
    );
  expect(shown('defence', {})).toBe('4k3');
  expect(shown('leaderMental', { figures: 5, mental: '3k2' })).toBe('5k4');
  expect(shown('leaderMental', { mental: '3k2' })).toBe('3k2');
  expect(columns.filter(({ field, follows }) => follows && shown(field, {}) === '')).toEqual([]);
});

test.each([
  ['9', 9, 'at most 4'],
  ['lots', 'lots', 'lots'],
])('a cell typed as %s is kept as typed, and its problem names its place', async (typed, kept, cause) => {
  const bench = await benchOn('attrition');
  const { system, data } = bench.base;
  const column = system.format.sheets!.cards!.columns.find(({ field }) => field === 'melee')!;
  bench.edit([{ path: MELEE, value: typedValue(column, { colour: 'red' }, typed, data, 'en') }]);
  const { flaws, data: written } = readingOf(bench);
  expect(valueAt(written, MELEE)).toBe(kept);
  expect(flaws.map((flaw) => placeName(system, readingOf(bench), flaw, WORDS.en))).toEqual([
    'Cards › 201 Hauberks › Melee',
  ]);
  expect(flaws[0]!.message.en).toContain(cause);
});

test.each(['Charge d\'élite <+1> & "flanc"', '=1+1', '007', 'null', 'a: b # c', '*star', 'Vite\u00a0!'])(
  'the name %s reaches the battle as that text',
  async (name) => {
    const bench = await benchOn('attrition', '# Mine.\n');
    bench.edit([{ path: ['cards', '201', 'name'], value: name }]);
    expect(readYaml('', readingOf(bench).text).data.cards).toEqual({ 201: { name } });
    expect(valueAt(readingOf(bench).pack, ['cards', '201', 'name'])).toEqual({ en: name, fr: name });
  },
);

test('a form cannot leave a scenario that only YAML could mend', async () => {
  const bench = await benchOn('attrition');
  const before = readingOf(bench);
  bench.edit([{ path: ['scenarios', 'ford', 'table', 'width'], value: 0 }]);
  expect(readingOf(bench)).toBe(before);
  expect(bench.work.get().refused?.map(({ path }) => path.at(-1))).toEqual(['width']);
});

test('a problem on the table names its piece', async () => {
  const bench = await benchOn('attrition');
  bench.edit([{ path: ['scenarios', 'ford', 'sides', 0, 'units', 0, 'at'], value: [24, 22] }]);
  const reading = readingOf(bench);
  expect(placeName(bench.base.system, reading, reading.flaws[0]!, WORDS.en, 1)).toBe(
    'The Ford › Franks › Turcopoles',
  );
});

test.each([
  'name:',
  'cards:',
  'cards: { 201: 5 }',
  'cards: { 001: { melee: 2 } }',
  'system: warband',
  'summary:',
  'format:',
  'unknown: 1',
])('the Workshop and play agree on whether “%s” is a problem', async (line) => {
  const bench = await benchOn('attrition');
  const text = `extends: attrition\n${line}\n`;
  bench.write(text);
  const plays = await setupFrom(text, 'ford').then(
    () => true,
    () => false,
  );
  expect(flawsOf(bench).length === 0).toBe(plays);
});

test('too many copies are a problem here, as they are in play', async () => {
  const bench = await benchOn('attrition', 'cards: { 201: { copies: 10000 } }\n');
  expect(flawsOf(bench)).toEqual([expect.stringMatching(/^cards: .*10,000/)]);
});

test('an Attrition army is held to its scenario’s points', async () => {
  const bench = await benchOn('attrition');
  const sheet = (): ArmySheet =>
    bench.base.system.editing!.army!({ pack: readingOf(bench).pack, scenario: 'ford', settings: {} }, 0);
  const { count } = sheet().tallies[0]!;
  bench.edit([{ path: ['scenarios', 'ford', 'points'], value: count - 1 }]);
  expect(sheet().tallies[0]).toMatchObject({ count, most: count - 1 });
  expect(flawsOf(bench)).toContain(
    `scenarios.ford.sides.0: This army costs ${count} points, and the scenario allows ${count - 1}.`,
  );
});

test('differences are told in the game’s words', async () => {
  const bench = await benchOn('attrition', 'settings: { momentumHits: 2 }\ncards: { 201: { melee: 1 } }\n');
  const found = differences(bench.base.system, readBase(bench.base), readingOf(bench), WORDS.en);
  expect(found.map(({ name, details }) => [name, ...details])).toEqual([
    ['Hits for momentum', '0 → 2'],
    ['201 Hauberks', `Melee: ${String(valueAt(bench.base.data, MELEE))} → 1`],
  ]);
});

test('a changed army says who joins it and who leaves', async () => {
  const bench = await benchOn('attrition');
  const army = (): ArmySheet =>
    bench.base.system.editing!.army!({ pack: readingOf(bench).pack, scenario: 'ford', settings: {} }, 0);
  bench.edit(
    army()
      .members.find(({ name }) => name.en === 'Pilgrims')!
      .dismiss(),
  );
  bench.edit(
    army()
      .troops.find(({ name }) => name.en === 'Knights')!
      .enlist([24, 33], 0),
  );
  const [found] = differences(bench.base.system, readBase(bench.base), readingOf(bench), WORDS.en);
  expect(found!.details).toEqual(['Armies', 'Franks: with Knights', 'Franks: without Pilgrims']);
});

test('a new scenario is compared with the one it was copied from, and a link holds it alone', async () => {
  const bench = await benchOn('attrition');
  const copy = valueAt(bench.base.data, ['scenarios', 'wells']);
  bench.edit(['raid', 'other'].map((id) => ({ path: ['scenarios', id], value: copy })));
  expect(likestScenario(readBase(bench.base), readingOf(bench), 'raid')).toBe('wells');
  const shared = (scenario?: string): unknown =>
    readYaml('', excerpt(bench.base, readingOf(bench), scenario)).data.scenarios;
  expect(shared('raid')).toEqual({ raid: copy });
  expect(shared()).toBeUndefined();
});

test('a link keeps the changes to shipped scenarios that it cannot do without', async () => {
  const bench = await benchOn('attrition', 'cards: { 101: null }\n');
  const broken = new Set(readingOf(bench).flaws.map(({ path }) => String(path[1])));
  expect(broken).toContain('ford');
  bench.edit([...broken].map((id) => ({ path: ['scenarios', id], value: undefined })));
  bench.write(excerpt(bench.base, readingOf(bench), undefined));
  expect(flawsOf(bench)).toEqual([]);
});

test.each(['en', 'fr'] as const)(
  'a workbook that goes out in %s and comes back changes nothing',
  async (language) => {
    const bench = await benchOn('attrition', 'cards: { 60: { name: =1+1, colour: green, morale: 2 } }\n');
    const { sheets = {} } = bench.base.system.format;
    const { data, text } = readingOf(bench);
    const cells = await readSpreadsheet(
      sheets,
      data,
      'set.xlsx',
      await writeWorkbook(sheets, data, language),
    );
    expect(cells.tables.cards?.[60]?.name).toBe('=1+1');
    expect(takeCells(bench, cells)).toMatchObject({ replaced: 0, problems: [] });
    expect(readingOf(bench).text).toBe(text);
  },
);

describe.each(Object.keys(SYSTEMS))('%s', (id) => {
  test('every new entry can be played at once', async () => {
    const bench = await benchOn(id);
    const { system } = bench.base;
    for (const table of Object.keys(system.format.sheets ?? {})) {
      for (const template of templatesFor(system, table)) {
        const { key, changes } = begun(template, readingOf(bench).pack, readingOf(bench).data, 'Élan');
        expect(changes.filter(({ path }) => valueAt(readingOf(bench).data, path) !== undefined)).toEqual([]);
        bench.edit(changes);
        expect(flawsOf(bench), template.name.en).toEqual([]);
        expect(valueAt(readingOf(bench).pack, [table, key, 'name', 'fr'])).toBe('Élan');
      }
    }
    const setup = await setupFrom(readingOf(bench).text, system.firstBattle);
    expect(JSON.stringify(setup.pack)).toContain('Élan');
  });

  test('its settings page holds every setting and every ruling', async () => {
    const { system } = (await benchOn(id)).base;
    const ruled = ruledIn(system);
    const listed = new Set(ruled.flatMap(({ settings }) => settings.map(({ key }) => key)));
    expect(listed).toEqual(new Set(Object.keys(system.format.settings)));
    const paragraphs = system.rulebook.chapters.flatMap(({ rules }) =>
      rules.flatMap((rule) => rule.paragraphs),
    );
    expect(ruled.flatMap(({ rulings }) => rulings)).toEqual(
      paragraphs.filter(({ origin }) => origin === 'ours'),
    );
  });

  test('each of its rulings names a setting, in both languages', async () => {
    const { system } = (await benchOn(id)).base;
    const keys = Object.keys(system.format.settings);
    const fixed = ruledIn(system).flatMap(({ rule, rulings }) =>
      rulings
        .filter(({ text }) => !LANGUAGES.every((language) => keys.some((key) => fills(key, text[language]))))
        .map(() => rule.id),
    );
    expect(fixed).toEqual(DECIDES_NOTHING[id] ?? []);
  });

  test('its armies can be edited', async () => {
    const bench = await benchOn(id);
    const { editing, firstBattle: scenario } = bench.base.system;
    const army = (): ArmySheet | undefined =>
      editing?.army?.(
        { pack: readingOf(bench).pack, scenario, settings: settingsIn(readingOf(bench), scenario) },
        0,
      );
    const before = army();
    if (!before) return expect(editing?.fields?.side?.length).toBeGreaterThan(0);
    const last = before.members.at(-1)!;
    const { x, y, facing } = last.piece!.body;
    bench.edit(last.dismiss());
    expect(army()!.tallies[0]!.count).toBe(before.tallies[0]!.count - last.cost!);
    const troop = before.troops.findIndex(({ name }) => name.en === last.name.en);
    bench.edit(army()!.troops[troop]!.enlist([x / editing!.unit!.length, y / editing!.unit!.length], facing));
    expect(army()!.members.at(-1)!.piece!.body).toMatchObject({ x, y });
    expect(army()!.members).toHaveLength(before.members.length);
  });
});

test('a project’s own card stays whole under the number of a stratagem’s, and a shipped one can be remade', async () => {
  const bench = await benchOn('attrition', 'cards:\n  7286: { name: Pikes, colour: red, melee: 1 }\n');
  bench.edit([
    { path: ['cards', '7287', 'name'], value: 'Laggards' },
    { path: ['cards', '7287', 'colour'], value: 'blue' },
  ]);
  expect(valueAt(readingOf(bench).pack, ['cards'])).toMatchObject({
    7286: { melee: 1, morale: 0, copies: 1 },
    7287: { colour: 'blue', melee: 1, morale: 1, copies: 8 },
  });
});
