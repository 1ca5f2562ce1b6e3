import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/universal';
import { describeProblem } from '../../text/problem.ts';
import { LIMITS } from '../limits.ts';
import { ID_COLUMN } from './columns.ts';
import { bestFit, readGrids, readSpreadsheet } from './read.ts';
import { ARMOURY, SHEETS } from './testing/armoury.ts';
import { rowsOf } from './write.ts';

const read = (contents: string | Uint8Array) => readSpreadsheet(SHEETS, ARMOURY, 'guns.csv', contents);
const complaints = async (contents: string | Uint8Array, language: 'en' | 'fr' = 'en') =>
  (await read(contents)).problems.map((problem) => describeProblem(problem, language));

async function workbook(sheets: Record<string, SheetData>): Promise<Uint8Array> {
  const blob = await writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** A workbook whose first worksheet's XML is changed, as no writer of ours would. */
async function tampered(change: (xml: string) => string): Promise<Uint8Array> {
  const parts = unzipSync(
    await workbook({
      Guns: [
        ['number', 'name', 'metal', 'crew'],
        [7, 'Saker', 'iron', 3],
      ],
    }),
  );
  const name = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]!))) }, { level: 1 });
}

describe('a sheet reads the same however it was saved', () => {
  const clean =
    'number,name,metal,crew,range,abilities\n7,Cœur d’été,bronze,3,7.5,"Grapeshot, Red Hot"\n8,"Dites ""feu""; vite",iron,0,4,\n';
  const french =
    'Numéro;Nom;Métal;Servants;Portée;Capacités\r\n007;Cœur d’été;Bronze;3;7,5;Mitraille, boulet rouge\r\n8;"Dites ""feu""; vite";Fer;0;4 cm;-\r\n';
  const guns = {
    7: { name: 'Cœur d’été', metal: 'bronze', crew: 3, range: 7.5, abilities: ['grapeshot', 'redHot'] },
    8: { name: 'Dites "feu"; vite', metal: 'iron', crew: 0, range: 4 },
  };
  const tabs =
    'number\tname\tmetal\tcrew\trange\tabilities\r7\tCœur d’été\tbronze\t3.0\t75 mm\tgrapeshot|redHot\r8\tDites "feu"; vite\tiron\t0\t4\t';
  const cells: SheetData = [
    ['Our guns'],
    [],
    [null, 'name', 'number', 'metal', 'crew', 'range', 'abilities'],
    [null, 'Cœur d’été', 7, 'bronze', 3, 7.5, 'Grapeshot\nRed Hot'],
    [null, 'Dites "feu"; vite', '8', 'iron', 0, 4],
  ];

  test.each<[string, () => string | Uint8Array | Promise<Uint8Array>]>([
    ['clean', () => clean],
    ['with a mark, and loose accents', () => Buffer.from(`\uFEFF${clean.normalize('NFD')}`)],
    ['by French Excel', () => Buffer.from(french.replace('œ', '\x9c').replace('’', '\x92'), 'latin1')],
    [
      'with a sep= line, and no accents in the headings',
      () => `sep=;\n${french.replace(/^.*/, 'NUMERO;NOM;METAL;SERVANTS;PORTEE;CAPACITES')}`,
    ],
    [
      'under a title full of commas, with blank rows',
      () => `Guns, powder, shot, and so on, etc.\n\n${french.replace('\r\n8', '\r\n;;;\r\n\r\n8')};;;;;\r\n`,
    ],
    ['as Unicode text', () => Buffer.from(`\uFEFF${tabs}`, 'utf16le')],
    ['padded', () => clean.replace(/,(?! Red)/g, ' , ')],
    [
      'with its headings twice, and notes',
      () =>
        clean.replace(
          /\n(.*)\n/,
          ',# to do\n$1,paint it\n# Light guns\nnumber,name,metal,crew,range,abilities,# to do\n',
        ),
    ],
    [
      'as a workbook',
      () =>
        workbook({
          '# Scratch': [
            ['name', 'crew'],
            ['x', 'y'],
          ],
          Feuil1: cells,
        }),
    ],
  ])('%s', async (_, contents) => {
    const { tables, problems } = await read(await contents());
    expect(problems).toEqual([]);
    expect(tables).toEqual({ guns });
  });
});

test('a row changes only its own columns, and an implied one is emptied', async () => {
  const { tables } = await read('number,name,metal,crew\n1,Demi-falcon,bronze,\n');
  expect(tables.guns).toEqual({ 1: { name: 'Demi-falcon', metal: 'bronze', range: 30, polished: true } });
});

test('a row that changes its kind loses the fields of the old one', async () => {
  expect((await read('number,name,metal,crew\n1,Falcon,iron,2\n')).tables.guns![1]).not.toHaveProperty(
    'polished',
  );
});

test('a name takes a column for each language, and one sheet names another’s new entries', async () => {
  const { tables, problems } = await read(
    await workbook({
      Canons: [
        ['numéro', 'nom', 'nom (en)', 'métal', 'servants', 'capacités'],
        [2, 'Sacre', 'Saker', 'fer', 1, 'boulet rame'],
      ],
      Capacités: [
        ['nom', 'effets'],
        ['Boulet ramé', '[{ at: dice, add: 1 }]'],
      ],
    }),
  );
  expect(problems).toEqual([]);
  expect(tables.guns![2]).toMatchObject({ name: { en: 'Saker', fr: 'Sacre' }, abilities: ['bouletRame'] });
  expect(tables.abilities).toEqual({
    bouletRame: { name: 'Boulet ramé', effects: [{ at: 'dice', add: 1 }] },
  });
});

describe('a slip is named with its place and cause', () => {
  const HEAD = 'number,name,metal,crew,range,abilities,polished\n';

  test.each([
    ['2,Saker,iron,9', 'row 2, column D (crew): This must be at most 6, not 9.'],
    ['2,Saker,iron,"1,000"', 'column D (crew): This must be a whole number, not “1,000”.'],
    ['2,Saker,irn,1', 'column C (metal): “irn” is not allowed here. Did you mean “iron”?'],
    ['2,Saker,iron,1,far', 'column E (range): “far” is not a length.'],
    ['2,Saker,iron,1,4,Grapshot', 'No ability is called “Grapshot”. Did you mean “Grapeshot”?'],
    ['2,Saker,iron,1,4,constructor', 'No ability is called “constructor”.'],
    [
      '2,Saker,iron,1,4,,yes',
      'column G (polished): Leave this empty: “polished” is only for a row whose metal is bronze.',
    ],
    ['2,Saker,bronze,1,4,,perhaps', 'This must be yes or no, not “perhaps”.'],
    ['2,Saker,iron,1,4,,,stray', 'row 2, column H: “stray” is under no heading.'],
    [
      ',Saker,iron,1',
      'row 2, column A (number): This row needs its number. If it is only a note, start it with # and a space.',
    ],
    [
      '2,Saker,iron,1\n\n02,Minion,iron,1',
      'row 4, column A (number): The number 2 is used twice; it is first in row 2.',
    ],
    ['2,Saker,iron,1\n3,"Minion,iron,1', 'row 3: A cell opens a quotation mark'],
    ['Heavy guns', 'row 2: This row holds only “Heavy guns”, and is taken for a title.'],
  ])('%s', async (rows, complaint) => {
    expect(await complaints(HEAD + rows)).toEqual([expect.stringContaining(complaint)]);
  });

  test.each([
    [
      'number,name,metal,crwe\n2,Saker,iron,1',
      'row 1, column D (crwe): No column is called “crwe”. Did you mean “crew”?',
    ],
    ['number,name,metal\n2,Saker,iron', 'row 1: The column “crew” is missing.'],
    ['number,name,metal,crew,Nom\n2,Saker,iron,1,Sacre', 'column E (Nom): The column “Nom” is there twice.'],
    [
      '2,Saker,iron,1',
      'No row names the columns. Put one above the entries, such as: number, name, metal, crew.',
    ],
    ['', 'No row names the columns.'],
  ])('%j', async (text, complaint) => {
    expect(await complaints(text)).toEqual([expect.stringContaining(complaint)]);
  });

  test('all at once, in French too, and the sound cells are kept', async () => {
    const text = `${HEAD}2,Saker,fre,9,12\n3,Minion,iron,1,4,Mitrail`;
    expect(await complaints(text, 'fr')).toEqual([
      'guns.csv: ligne 2, colonne C (metal): «\u00a0fre\u00a0» n’est pas admis ici. Vouliez-vous dire «\u00a0fer\u00a0»\u00a0?',
      'guns.csv: ligne 2, colonne D (crew): Il faut au plus 6, et non 9.',
      expect.stringContaining('Vouliez-vous dire «\u00a0Mitraille\u00a0»\u00a0?'),
    ]);
    expect((await read(text)).tables.guns![2]).toEqual({ name: 'Saker', range: 12 });
  });

  const crew = /<c r="D2".*?<\/c>/;
  test.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
    [
      'sheet Guns, row 2, column D (crew): This formula has no result',
      () => tampered((xml) => xml.replace(crew, '<c r="D2"><f>1+2</f></c>')),
    ],
    [
      'row 2, column D (crew): This formula has no result',
      () => tampered((xml) => xml.replace(crew, '<c r="D2" t="e"><f>X</f><v>#REF!</v></c>')),
    ],
    [
      'column B (name): The spreadsheet has made a date',
      () =>
        workbook({
          Guns: [
            ['number', 'name', 'metal', 'crew'],
            [7, { value: new Date(0), format: 'dd/mm/yy' }, 'iron', 3],
          ],
        }),
    ],
    [
      'sheet Notes: This sheet is not read',
      () => workbook({ Guns: [['number', 'name', 'metal', 'crew']], Notes: [['Buy paint']] }),
    ],
    [
      'span more than 2,000,000 places',
      () =>
        tampered((xml) =>
          xml.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>$&'),
        ),
    ],
    ['not a whole XLSX workbook', async () => (await tampered((xml) => xml)).slice(0, 900)],
    ['Save it as XLSX or CSV', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0)],
    ['larger than 10 MB', () => new Uint8Array(LIMITS.packBytes + 1)],
    [
      'Unpacked, the workbook is larger than 50 MB',
      () => {
        const archive = zipSync({ 'xl/workbook.xml': new Uint8Array(100) });
        new DataView(archive.buffer).setUint32(22, LIMITS.unpackedBytes + 1, true);
        return archive;
      },
    ],
  ])('%s', async (complaint, contents) => {
    expect(await complaints(await contents())).toEqual([expect.stringContaining(complaint)]);
  });

  test('a formula that was worked out reads as its result', async () => {
    const { tables } = await read(
      await tampered((xml) => xml.replace(crew, '<c r="D2"><f>2+2</f><v>4</v></c>')),
    );
    expect(tables.guns![7]!.crew).toBe(4);
  });

  test('the limit counts each entry’s copies', async () => {
    const sheet = (copies: number) =>
      `number,name,metal,crew,copies\n2,Saker,iron,1,${copies}\n3,Minion,iron,1,0`;
    expect(await complaints(sheet(49))).toEqual([]);
    expect(await complaints(sheet(50))).toEqual([
      expect.stringContaining('more than 50 guns, copies included'),
    ]);
  });

  test('any text gives entries or problems, and never a fault', async () => {
    const piece = fc.constantFrom(
      ...',;\t\n"\'#=-1',
      'name',
      'iron',
      '__proto__',
      'Grapeshot',
      '[{',
      '9'.repeat(400),
    );
    const property = fc.asyncProperty(
      fc.constantFrom(HEAD, 'id,name,effects\n'),
      fc.array(piece, { maxLength: 30 }),
      async (head, pieces) => {
        for (const { place } of (await read(head + pieces.join(''))).problems)
          expect(place.file).toBe('guns.csv');
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('rows that are not entries', () => {
  const guns = async (rows: string) => {
    const { tables, problems } = await read(`number,name,metal,crew,range\n${rows}`);
    return [Object.keys(tables.guns ?? {}), ...problems.map(({ message }) => message.en)];
  };

  test('units under the headings are passed over with a warning, but not a row with a number in it', async () => {
    expect(await guns(',(text),,men,(cm)\n7,Saker,iron,3,4')).toEqual([
      ['7'],
      expect.stringContaining('units'),
    ]);
    expect(await guns(',,,-,-')).toEqual([[], expect.stringContaining('units')]);
    expect(await guns(',,iron,9,(cm)')).toEqual([[], expect.stringContaining('needs its number')]);
  });

  test('a row that starts with # is a note, however many cells it has', async () => {
    expect(await guns('7,#1 Gun,iron,3,4\n# total,,,3,4')).toEqual([['7']]);
  });

  test('where an id can be made from the name, it is the name that is missed', async () => {
    const sheets = { guns: { ...SHEETS.guns, key: ID_COLUMN } };
    const { problems } = await readSpreadsheet(sheets, ARMOURY, 'guns.csv', 'id,name,metal,crew\n,,iron,3');
    expect(problems).toMatchObject([
      { place: { row: 2, heading: 'name' }, message: { en: expect.stringContaining('needs its name') } },
    ]);
  });
});

test('a column that is only for some entries goes by the deciding column’s default', async () => {
  const polished = async (metal: string) => {
    const columns = SHEETS.guns.columns.map((column) =>
      column.field === 'metal' ? { ...column, required: false, default: metal } : column,
    );
    const sheets = { guns: { ...SHEETS.guns, columns } };
    const { tables, problems } = await readSpreadsheet(
      sheets,
      {},
      'guns.csv',
      'number,name,crew,polished\n7,Saker,3,yes',
    );
    const [headings, row] = rowsOf(sheets, 'guns', tables, 'en');
    return [row![headings!.indexOf('polished')], problems.length];
  };
  expect(await polished('bronze')).toEqual(['yes', 0]);
  expect(await polished('iron')).toEqual(['', 1]);
});

test('a sheet loads no system after the first that knows all its headings', async () => {
  const loaded: number[] = [];
  const candidates = [{ abilities: SHEETS.abilities }, SHEETS, SHEETS].map((sheets, index) => () => {
    loaded.push(index);
    return Promise.resolve(sheets);
  });
  const grids = await readGrids('guns.csv', 'number;name;metal;crew\n7;Saker;iron;3', candidates);
  expect(await bestFit(candidates, grids)).toBe(1);
  expect(loaded).not.toContain(2);
});

test('a cell loses control characters and a terminal’s colours, and keeps its line breaks', async () => {
  const csv = 'number,name,metal,crew\n7,\u001b[32mSaker\u001b[0m\u0000,iron,3\n8,"Long\nTom",iron,3';
  const { tables } = await readSpreadsheet(SHEETS, {}, 'guns.csv', csv);
  expect(tables.guns).toMatchObject({ 7: { name: 'Saker' }, 8: { name: 'Long\nTom' } });
});
