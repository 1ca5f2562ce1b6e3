import type { Column } from '../../../content/sheets/sheet.ts';
import type { Data, Path } from '../../../content/source.ts';
import type { Member } from '../../../contract/editing.ts';
import type { System } from '../../../contract/system.ts';
import type { WorkshopWords } from '../words.ts';
import { startsWith, valueAt } from './changes.ts';
import { settingsIn, textOf, type Flaw, type Reading } from './reading.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameAt(data: Data, path: Path, words: WorkshopWords): string | undefined {
  const name = textOf(valueAt(data, [...path, 'name']));
  return name && words.read(name);
}

export function tableName({ format }: System, table: string, words: WorkshopWords): string {
  if (table === 'scenarios' || table === 'settings') return words.say(`tab.${table}`);
  const sheet = format.sheets?.[table];
  return sheet ? words.read(sheet.name) : words.say('tab.yaml');
}

/** "201 Hauberks", or "Shield Wall" for an entry whose key is no number. */
export function entryName(
  { format }: System,
  data: Data,
  table: string,
  key: string,
  words: WorkshopWords,
): string {
  const name =
    nameAt(data, [table, key], words) ?? (table === 'settings' && format.settings[key]?.name[words.language]);
  if (!name) return key;
  return /^\d+$/.test(key) ? `${key} ${name}` : name;
}

function columnAt({ format, editing }: System, [table, , ...within]: Path): Column | undefined {
  const isSide = table === 'scenarios' && within[0] === 'sides';
  const columns =
    table === 'scenarios'
      ? editing?.fields?.[isSide ? 'side' : 'scenario']
      : format.sheets?.[String(table)]?.columns;
  return columns?.find(({ field }) => startsWith(within.slice(isSide ? 2 : 0), field.split('.')));
}

function memberAt({ editing }: System, reading: Reading, path: Path): Member | undefined {
  const [table, scenario, list, seat] = path.map(String) as [string, string, string?, string?];
  if (table !== 'scenarios' || list !== 'sides' || !reading.pack.scenarios[scenario]?.sides[Number(seat)])
    return undefined;
  const army = editing?.army?.(
    { pack: reading.pack, scenario, settings: settingsIn(reading, scenario) },
    Number(seat),
  );
  return army?.members.find((member) => startsWith(path, member.path));
}

/** Where a problem is, as the Workshop shows things: "Cards › 201 Hauberks › Melee". */
export function placeName(
  system: System,
  reading: Reading,
  { path, place }: Flaw,
  words: WorkshopWords,
  within = 0,
): string {
  const { data } = reading;
  if (place) return words.say('flaw.line', { line: place.line ?? 1 });
  const [table = '', key] = path.map(String);
  if (key === undefined) return tableName(system, table, words);
  const column = columnAt(system, path);
  const inner = path.slice(2).map((_, depth) => nameAt(data, path.slice(0, depth + 3), words));
  const steps = [
    tableName(system, table, words),
    entryName(system, data, table, key, words),
    ...inner,
    inner.filter(Boolean).length === 1 && memberAt(system, reading, path)?.name[words.language],
    column && capitalised(words.read(column.name)),
  ].filter(Boolean);
  return steps.slice(Math.min(within, steps.length - 1)).join(' › ');
}
