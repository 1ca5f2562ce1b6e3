import { scenarioOf, type Pack, type Setup } from '../../content/pack.ts';
import type { Setting, SettingList } from '../../content/settings.ts';
import { appliesTo, valueIn } from '../../content/sheets/fields.ts';
import type { Column, Sheet, Sheets } from '../../content/sheets/sheet.ts';
import { isData, type Data } from '../../content/source.ts';
import type { System } from '../../contract/system.ts';
import { inEveryLanguage, type Text } from '../../text/language.ts';

export type Reach =
  | { kind: 'number'; least: number; most: number; whole: boolean }
  | { kind: 'choice'; choices: Readonly<Record<string, Text>> }
  | { kind: 'notation'; example: string };

/** One value that a playtest can change or sweep. */
export interface Dial {
  /** As `--set` takes it. */
  name: string;
  /** Missing for a setting, which is its owner's only value. */
  field?: Text;
  /** Empty where the pack leaves it out. */
  value: string;
  reach: Reach;
}

/** A setting, a card or a profile. */
export interface Owner {
  name: Text;
  meaning?: Text;
  /** It is one of the scenario's units. */
  fielded?: boolean;
  dials: Dial[];
}

/** The settings, which have no name of the system's, or one of the pack's tables. */
export interface Shelf {
  name?: Text;
  owners: Owner[];
}

const ARMIES = { en: 'Armies', fr: 'Armées' };

const SWITCH: Reach = {
  kind: 'choice',
  choices: { true: { en: 'yes', fr: 'oui' }, false: { en: 'no', fr: 'non' } },
};

function entriesOf(pack: Pack, table: string): [string, Data & { name: Text }][] {
  const entries = (pack as unknown as Data)[table];
  return Object.entries(isData(entries) ? entries : {}).filter(
    (entry): entry is [string, Data & { name: Text }] => isData(entry[1]) && isData(entry[1].name),
  );
}

function settingReach(setting: Setting): Reach {
  if (setting.kind === 'switch') return SWITCH;
  if (setting.kind === 'choice') return { kind: 'choice', choices: setting.choices };
  return { kind: 'number', least: setting.least, most: setting.most, whole: true };
}

/** Names, lists and effects are edited in the Workshop, and a look changes no battle. */
function columnReach(column: Column, pack: Pack): Reach | undefined {
  if (column.field.split('.')[0] === 'look') return undefined;
  switch (column.kind) {
    case 'whole':
    case 'length':
      return { kind: 'number', least: column.least, most: column.most, whole: column.kind === 'whole' };
    case 'switch':
      return SWITCH;
    case 'choice':
      return { kind: 'choice', choices: column.choices };
    case 'notation':
      return { kind: 'notation', example: column.example };
    case 'reference': {
      const named = entriesOf(pack, column.to).map(([id, { name }]) => [id, name] as const);
      return { kind: 'choice', choices: Object.fromEntries(named) };
    }
    default:
      return undefined;
  }
}

function written(column: Column, entry: Data): string {
  const value = valueIn(entry, column) ?? column.default ?? '';
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  if (!isData(value)) return '';
  return (column.kind === 'notation' ? (column.parts ?? []) : [])
    .map((part) => String(value[part]))
    .join(' × ');
}

/** `path` leads to the entry, as `--set` takes it. */
function dialsOf(pack: Pack, path: string, entry: Data, columns: readonly Column[]): Dial[] {
  return columns.flatMap((column) => {
    const reach = columnReach(column, pack);
    // A column that decides which others an entry has cannot be changed alone.
    const decides = columns.some(({ only }) => only?.field === column.field);
    if (!reach || decides || !appliesTo(column, entry, columns)) return [];
    return { name: `${path}.${column.field}`, field: column.name, value: written(column, entry), reach };
  });
}

function shelfOf(pack: Pack, table: string, sheet: Sheet, fielded: readonly Text[]): Shelf {
  const owners = entriesOf(pack, table).map(([key, entry]): Owner => {
    const dials = dialsOf(pack, `${table}.${key}`, entry, sheet.columns);
    return {
      name:
        sheet.key.kind === 'whole'
          ? inEveryLanguage((language) => `${key} ${entry.name[language]}`)
          : entry.name,
      fielded: fielded.some(({ en }) => en === entry.name.en),
      dials,
    };
  });
  return {
    name: sheet.name,
    owners: owners
      .filter(({ dials }) => dials.length > 0)
      .sort((a, b) => Number(b.fielded) - Number(a.fielded)),
  };
}

/** All that can be changed in a battle's pack. `fielded` are its units' names. */
export function shelvesOf(
  { settings, sheets = {} }: { settings: SettingList; sheets?: Sheets },
  pack: Pack,
  fielded: readonly Text[],
): Shelf[] {
  const owners = Object.entries(settings).map(([name, setting]) => ({
    name: setting.name,
    meaning: setting.meaning,
    dials: [{ name, value: String(pack.settings[name]), reach: settingReach(setting) }],
  }));
  const tables = Object.entries(sheets).map(([table, sheet], place) =>
    shelfOf(pack, table, sheet, place === 0 ? fielded : []),
  );
  return [{ owners }, ...tables].filter((shelf) => shelf.owners.length > 0);
}

/** For a system whose armies are a few numbers each, which belong to the scenario. */
export function armyShelves({ editing }: System, setup: Setup): Shelf[] {
  const columns = editing?.fields?.side;
  if (!columns) return [];
  const owners = scenarioOf(setup).sides.map((side) => ({
    name: side.name,
    fielded: true,
    dials: dialsOf(setup.pack, `scenarios.${setup.scenario}.sides.${side.id}`, { ...side }, columns),
  }));
  return [{ name: ARMIES, owners }];
}

export function findDial(shelves: readonly Shelf[], name: string): { owner: Owner; dial: Dial } | undefined {
  for (const owner of shelves.flatMap(({ owners }) => owners)) {
    const dial = owner.dials.find((some) => some.name === name);
    if (dial) return { owner, dial };
  }
  return undefined;
}

/** How many values a new sweep takes, where its range allows. */
const USUAL_VALUES = 5;
/** A new sweep's steps are about this share of the value. */
const USUAL_STEP = 0.2;

/** What a sweep of it first offers: every choice, or a few values round the one in force. */
export function usualAxis({ name, value, reach }: Dial): string {
  if (reach.kind === 'choice') return `${name}=${Object.keys(reach.choices).join()}`;
  if (reach.kind === 'notation') return `${name}=${value},${reach.example}`;
  const { least, most } = reach;
  const middle = value === '' ? least : Number(value);
  const step = Math.max(
    1,
    Math.min(Math.round(middle * USUAL_STEP), Math.floor((most - least) / USUAL_VALUES)),
  );
  const [roomBelow, roomAbove] = [Math.floor((middle - least) / step), Math.floor((most - middle) / step)];
  const steps = USUAL_VALUES - 1;
  const below = Math.min(roomBelow, Math.max(steps / 2, steps - roomAbove));
  const above = Math.min(roomAbove, steps - below);
  const [from, to] = [middle - below * step, middle + above * step].map((end) => Number(end.toFixed(2)));
  return `${name}=${from}..${to}${step === 1 ? '' : `:${step}`}`;
}
