import { beforeAll, describe, expect, test } from 'vitest';
import { heldFiles } from '../content/files.ts';
import { readSpreadsheet } from '../content/sheets/read.ts';
import { writeCsv, writeWorkbook } from '../content/sheets/write.ts';
import { writeYaml } from '../content/write-yaml.ts';
import { diskFiles } from '../node/disk.ts';
import { LANGUAGES } from '../text/language.ts';
import { Catalogue, type LoadedPack } from './catalogue.ts';
import { SYSTEMS } from './index.ts';

const shipped = new Catalogue(diskFiles());

async function readBack(files: Record<string, Uint8Array | string>) {
  const loaders = Object.entries(files).map(([name, contents]) => [name, () => Promise.resolve(contents)]);
  return (await new Catalogue(heldFiles(Object.fromEntries(loaders))).loadPack(Object.keys(files)[0]!)).pack;
}

describe.each(Object.keys(SYSTEMS))('%s’s whole pack reads back equal', (id) => {
  let loaded: LoadedPack;
  beforeAll(async () => {
    loaded = await shipped.loadPack(id);
  });

  test('from one workbook', async () => {
    const { system, pack } = loaded;
    const workbook = await writeWorkbook(system.format.sheets ?? {}, pack, 'fr');
    expect(await readBack({ 'set.xlsx': workbook })).toEqual(pack);
  });

  test.each(LANGUAGES)('from YAML that includes a CSV file for each table, in %s', async (language) => {
    const { system, pack } = loaded;
    const { sheets = {} } = system.format;
    const tables = Object.keys(sheets).map((table) => [
      `${table}.csv`,
      writeCsv(sheets, table, pack, language),
    ]);
    const rest = Object.fromEntries(Object.entries(pack).filter(([key]) => !(key in sheets)));
    const head = writeYaml({ ...rest, include: tables.map(([name]) => name) });
    expect(await readBack({ 'head.yaml': head, ...Object.fromEntries(tables) })).toEqual(pack);
  });
});

async function rowsRead(id: string, csv: string) {
  const { system, pack } = await shipped.loadPack(id);
  const { tables, problems } = await readSpreadsheet(system.format.sheets!, pack, 'own.csv', csv);
  return { entries: Object.values(tables)[0], said: problems.map(({ message }) => message.en) };
}

test.each([
  ['a row of units', 'id,name,score,objective\n,,points,text\nraid,Raid,2,Burn it', 1],
  ['the same, after a blank row', 'id,name,score,objective\n\n,,points,text\nraid,Raid,2,Burn it', 1],
  ['a row of ranges', 'id,name,score,objective\n,,1-5,text\nraid,Raid,2,Burn it', 1],
  ['blank columns', ',id,,name,score,objective\n,,,Raid,2,Burn it', 0],
])('Heroes’ opportunities are read past %s', async (_, csv, warnings) => {
  expect(await rowsRead('heroes', csv)).toEqual({
    entries: { raid: { name: 'Raid', score: 2, objective: 'Burn it' } },
    said: Array(warnings).fill(expect.stringContaining('taken for the units')),
  });
});

test('a Sabre unit whose role is left blank has the columns of horse, and no others', async () => {
  const { entries, said } = await rowsRead(
    'sabre',
    'name,list,cost,role,impetus,command\nUhlans,polish,90,,2,3',
  );
  expect(entries.uhlans).toEqual({ name: 'Uhlans', list: 'polish', cost: 90, impetus: 2 });
  expect(said).toEqual([
    expect.stringContaining('“command” is only for a row whose role is chief or deputy'),
  ]);
});
