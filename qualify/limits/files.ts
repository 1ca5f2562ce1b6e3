import { equal, ok } from 'node:assert/strict';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Battle, openSave, seededRandom, type Save } from 'sandtable';
import { openCatalogue } from 'sandtable/node';
import writeXlsxFile from 'write-excel-file/universal';
import { filled, type Limit } from './limit.ts';
import { read } from './packs.ts';

const NOTES = 'xl/worksheets/sheet2.xml';
const NOTES_COLUMNS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** One card, and a worksheet of the designer's sums that makes up the size. */
async function workbook(bytes: number): Promise<Uint8Array> {
  const cards = [
    ['number', 'name', 'colour', 'shoot', 'melee', 'morale'],
    [1000, 'Card', 'green', 0, 1, 0],
  ];
  const sheets = [
    { sheet: 'Cards', data: cards },
    { sheet: 'Notes', data: [[1]] },
  ];
  const parts = unzipSync(new Uint8Array(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer()));
  const [before, after] = strFromU8(parts[NOTES]!).split(/<row.*<\/row>/s) as [string, string];
  parts[NOTES] = strToU8(before + after);
  const room = Object.values(parts).reduce((left, part) => left - part.length, bytes);
  const rows = filled(Math.max(0, room), (index) => {
    const cells = NOTES_COLUMNS.map((column) => `<c r="${column}${index + 1}"><v>0.123456789012</v></c>`);
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  return zipSync({ ...parts, [NOTES]: Buffer.from(before + rows + after) }, { level: 1 });
}

async function firstSave(): Promise<Save> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: 'attrition/ford' });
  return Battle.start(system.rules, setup, { dice: seededRandom(1) }).save();
}

/** No battle is this long, so its first checkpoint is repeated. Each is checked, and they are the costly part of a save. */
async function longSave(bytes: number): Promise<Uint8Array> {
  const { checkpoints, ...rest } = await firstSave();
  const checkpoint = JSON.stringify(checkpoints[0]);
  const [start, end] = [`${JSON.stringify(rest).slice(0, -1)},"checkpoints":[`, `${checkpoint}]}`];
  const room = Math.max(0, bytes - Buffer.byteLength(start + end));
  return Buffer.from(start + filled(room, () => `${checkpoint},`) + end);
}

async function open(input: Uint8Array): Promise<void> {
  const { battle } = await openSave(input, { file: 'battle.json', systems: await openCatalogue() });
  equal(battle.fault, null);
  ok(battle.questions.length > 0);
}

export const FILE_LIMITS: Limit[] = [
  {
    name: 'bytes in an unpacked workbook',
    most: 50_000_000,
    far: 100_000_000,
    refusal: /50 MB/,
    make: workbook,
    use: async (input) =>
      ok(Reflect.has(Reflect.get((await read(input, 'large.xlsx')).pack, 'cards') as object, 1000)),
  },
  {
    name: 'bytes in a save',
    most: 50_000_000,
    far: 100_000_000,
    refusal: /larger than 50 MB/,
    make: longSave,
    use: open,
  },
  {
    name: 'nesting in a save',
    most: 50,
    far: 1_000_000,
    refusal: /nested more than 50 deep/,
    make: async (depth) =>
      `{"deep":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)},${JSON.stringify(await firstSave()).slice(1)}`,
    use: open,
  },
];
