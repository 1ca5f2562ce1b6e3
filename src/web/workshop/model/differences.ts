import type { Column } from '../../../content/sheets/sheet.ts';
import { appliesTo, cellText } from '../../../content/sheets/cells.ts';
import type { Data } from '../../../content/source.ts';
import type { System } from '../../../contract/system.ts';
import { settingText } from '../../rules/setting-text.ts';
import type { WorkshopWords } from '../words.ts';
import { keysOf, same, valueAt } from './changes.ts';
import { sentenceOf } from './entries.ts';
import { capitalised, entryName, tableName } from './naming.ts';
import { settingsIn, type Reading } from './reading.ts';

/** One entry or setting that is not the same in two versions. */
export interface Difference {
  table: string;
  key: string;
  /** "Cards". */
  heading: string;
  name: string;
  kind: 'added' | 'removed' | 'changed';
  /** "Melee: 3 → 4". */
  details: string[];
}

const SCENARIO_PARTS = ['name', 'summary', 'table', 'objectives', 'sides', 'settings', 'tips'] as const;

function scenarioDetails(before: Data, after: Data, words: WorkshopWords): string[] {
  const parts = keysOf(before, after).filter((key) => !same(before[key], after[key]));
  return [
    ...new Set(
      parts.map((key) => words.say(`part.${SCENARIO_PARTS.find((part) => part === key) ?? 'other'}`)),
    ),
  ];
}

/** The names in one list that the other lacks, repeats counted. */
function beyond(names: readonly string[], others: readonly string[]): string[] {
  const unmatched = [...others];
  return names.filter((name) => {
    const index = unmatched.indexOf(name);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** Who joins and who leaves each army of a scenario. */
function musterDetails(
  { editing }: System,
  scenario: string,
  readings: Reading[],
  words: WorkshopWords,
): string[] {
  return readings[1]!.pack.scenarios[scenario]!.sides.flatMap((side, seat) => {
    const [before = [], after = []] = readings.map((reading) => {
      if (!reading.pack.scenarios[scenario]!.sides[seat]) return [];
      const army = editing?.army?.(
        { pack: reading.pack, scenario, settings: settingsIn(reading, scenario) },
        seat,
      );
      return army?.members.map(({ name }) => words.read(name));
    });
    const moves = { joins: beyond(after, before), leaves: beyond(before, after) };
    return (['joins', 'leaves'] as const)
      .filter((move) => moves[move].length > 0)
      .map((move) => words.say(`difference.${move}`, { side: side.name, units: words.list(moves[move]) }));
  });
}

function sheetDetails(
  system: System,
  [table, key]: [string, string],
  readings: Reading[],
  words: WorkshopWords,
): string[] {
  const sheet = system.format.sheets![table]!;
  const entries = readings.map(({ pack }) => valueAt(pack, [table, key]) as Data);
  const shown = (column: Column, side: 0 | 1): string => {
    const { pack } = readings[side]!;
    if (!appliesTo(column, entries[side]!, sheet.columns)) return '—';
    if (column.kind !== 'nested') return cellText(column, entries[side]!, pack, words.language) || '—';
    return (column.field === 'effects' && sentenceOf(system, pack, table, key)?.[words.language]) || '';
  };
  return sheet.columns.flatMap((column) => {
    const path = column.field.split('.');
    if (same(valueAt(entries[0], path), valueAt(entries[1], path))) return [];
    const [name, before, after] = [capitalised(words.read(column.name)), shown(column, 0), shown(column, 1)];
    return before === after ? name : words.say('difference.value', { name, before, after });
  });
}

function leavesOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${path}=${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, `${path}.${key}`));
}

/** The earlier scenario that a new one was most likely copied from. */
export function likestScenario(before: Reading, after: Reading, id: string): string | undefined {
  const leaves = new Set(leavesOf(after.pack.scenarios[id]));
  return Object.entries(before.pack.scenarios)
    .map(([key, scenario]) => ({ key, shared: leavesOf(scenario).filter((leaf) => leaves.has(leaf)).length }))
    .sort((a, b) => b.shared - a.shared)[0]?.key;
}

function tableDifferences(
  { editing }: System,
  before: Reading,
  after: Reading,
  words: WorkshopWords,
): Difference[] {
  const [old = [], now = []] = [before, after].map(({ pack }) => editing?.ruleTables?.(pack));
  return now.flatMap((table, index): Difference[] => {
    const [from, to] = [old[index], table].map((one) => one?.rows.flatMap(({ cells }) => cells.flat()) ?? []);
    const details = to!.flatMap(({ name, value }, place) => {
      const was = from![place]?.value ?? '—';
      return was === value ? [] : words.say('difference.value', { name, before: was, after: value });
    });
    const about = { table: 'settings', key: table.rule, heading: words.say('tab.settings') };
    return details.length > 0 ? [{ ...about, name: words.read(table.name), kind: 'changed', details }] : [];
  });
}

/** What was done to get from one version of a project to another, in words. */
export function differences(
  system: System,
  before: Reading,
  after: Reading,
  words: WorkshopWords,
): Difference[] {
  const { settings, sheets = {} } = system.format;
  const ruled = Object.entries(settings).flatMap(([key, setting]): Difference[] => {
    const [from, to] = [before, after].map(({ pack }) => settingText(setting, pack.settings[key]!, words));
    const about = {
      table: 'settings',
      key,
      heading: words.say('tab.settings'),
      name: words.read(setting.name),
    };
    return from === to ? [] : [{ ...about, kind: 'changed', details: [`${from} → ${to}`] }];
  });
  const entries = [...Object.keys(sheets), 'scenarios'].flatMap((table) =>
    keysOf(valueAt(before.pack, [table]), valueAt(after.pack, [table])).flatMap((key): Difference[] => {
      const [from, to] = [before, after].map(({ pack }) => valueAt(pack, [table, key]) as Data | undefined);
      if (same(from, to)) return [];
      const name = entryName(system, (to ? after : before).data, table, key, words);
      const about = { table, key, heading: tableName(system, table, words), name };
      if (!from || !to) return [{ ...about, kind: to ? 'added' : 'removed', details: [] }];
      const sheet = sheets[table];
      const details = sheet
        ? sheetDetails(system, [table, key], [before, after], words)
        : [...scenarioDetails(from, to, words), ...musterDetails(system, key, [before, after], words)];
      return [{ ...about, kind: 'changed', details }];
    }),
  );
  return [...ruled, ...tableDifferences(system, before, after, words), ...entries];
}
