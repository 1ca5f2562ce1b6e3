import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeCsv, writeWorkbook, type Catalogue, type Random } from 'sandtable';
import { parse, stringify } from 'yaml';
import { PACKS, textsIn } from '../checkout.ts';
import { mutated, ODD_TEXTS, oddNumber, oneOf } from './chance.ts';
import { mutateStructure } from './structure.ts';
import { encoded, mutateBytes, mutateText } from './text.ts';

export interface Input {
  /** For a shipped pack's file, the path of the one that it replaces. */
  path: string;
  contents: Uint8Array | string;
}

export type Maker = (catalogue: Catalogue, system: string, random: Random) => Input | Promise<Input>;

const ZIPPED_AT = new Date(2000, 0, 1);

function asText(text: string, random: Random): Uint8Array {
  const bytes = encoded(mutated(text, random, mutateText), random);
  return random.below(10) === 0 ? mutateBytes(bytes, random) : bytes;
}

function asStructure(yaml: string, random: Random): string {
  const tree: unknown = JSON.parse(JSON.stringify(parse(yaml, { merge: true })));
  return stringify(mutated(tree, random, mutateStructure), { aliasDuplicateObjects: false, lineWidth: 0 });
}

function shipped(mutate: (text: string, random: Random) => Input['contents']): Maker {
  return (_, system, random) => {
    const own = new RegExp(`^packs/${system}[/-](?!starter)`);
    const [path, text] = oneOf(
      random,
      [...PACKS].filter(([name]) => own.test(name)),
    );
    return { path, contents: mutate(text, random) };
  };
}

function fixture(system: string, ending: string, random: Random): string {
  return oneOf(random, [...textsIn(`src/systems/${system}/fixtures`, ending).values()]);
}

const packs = new Map<string, ReturnType<Catalogue['loadPack']>>();
const workbooks = new Map<string, Promise<Uint8Array>>();

function remembered<Value>(memory: Map<string, Value>, key: string, make: () => Value): Value {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key)!;
}

/** Puts in a cell an odd value, or what another row has in the same column. */
function mutateCell(text: string, random: Random): string {
  const separator = /^[^,\n]*;/.test(text) ? ';' : ',';
  const between = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const rows = text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(between));
  const row = oneOf(random, rows);
  const column = random.below(row.length);
  const odd = /^\d+$/.test(row[column]!)
    ? String(oddNumber(Number(row[column]), random))
    : oneOf(random, ODD_TEXTS);
  row[column] = oneOf(random, [odd, oneOf(random, rows)[column] ?? '']);
  return rows.map((cells) => cells.join(separator)).join('\r\n');
}

const csv: Maker = async (catalogue, id, random) => {
  const { system, pack } = await remembered(packs, id, () => catalogue.loadPack(id));
  const sheets = system.format.sheets!;
  const text = strFromU8(
    writeCsv(sheets, oneOf(random, Object.keys(sheets)), pack, oneOf(random, ['en', 'fr'] as const)),
  );
  return {
    path: 'sheet.csv',
    contents: random.below(2) === 0 ? asText(text, random) : mutated(text, random, mutateCell),
  };
};

const xlsx: Maker = async (catalogue, id, random) => {
  const { system, pack } = await remembered(packs, id, () => catalogue.loadPack(id));
  const language = oneOf(random, ['en', 'fr'] as const);
  const parts = unzipSync(
    await remembered(workbooks, id + language, () => writeWorkbook(system.format.sheets!, pack, language)),
  );
  const names = Object.keys(parts).sort();
  const cells = names.filter((name) => /sheet\d+\.xml$|sharedStrings/.test(name));
  const name = oneOf(random, random.below(3) === 0 ? names : cells);
  const harm = oneOf(random, ['text', 'text', 'text', 'text', 'text', 'zip', 'zip', 'missing']);
  if (harm === 'text') parts[name] = strToU8(mutated(strFromU8(parts[name]!), random, mutateText));
  if (harm === 'missing') Reflect.deleteProperty(parts, name);
  const zipped = zipSync(parts, { level: 1, mtime: ZIPPED_AT });
  return {
    path: 'workbook.xlsx',
    contents: harm === 'zip' ? mutated<Uint8Array>(zipped, random, mutateBytes) : zipped,
  };
};

/** The current step is where play goes on from, so it is changed the most. */
const save: Maker = (_, system, random) => {
  const text = fixture(system, '.save.json', random);
  const part = oneOf(random, [
    'text',
    'any',
    'setup',
    'inputs',
    'log',
    'checkpoints',
    'current',
    'position',
    'position',
  ]);
  if (part === 'text') return { path: 'battle.json', contents: asText(text, random) };
  const tree = JSON.parse(text) as Record<string, unknown>;
  const current = tree.current as { position: unknown };
  mutated(part === 'position' ? current.position : (tree[part] ?? tree), random, mutateStructure);
  return { path: 'battle.json', contents: JSON.stringify(tree) };
};

const project: Maker = (_, system, random) => {
  const mutate = oneOf(random, [asText, asStructure, asStructure]);
  return { path: 'project.yaml', contents: mutate(fixture(system, '.project.yaml', random), random) };
};

export const MAKERS = { yaml: shipped(asText), structure: shipped(asStructure), csv, xlsx, save, project };
export type Kind = keyof typeof MAKERS;
