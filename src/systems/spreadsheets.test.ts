import { beforeAll, describe, expect, test } from 'vitest';
import { heldFiles } from '../content/files.ts';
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
