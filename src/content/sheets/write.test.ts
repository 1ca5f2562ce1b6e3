import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../text/language.ts';
import { readYaml } from '../source.ts';
import { writeYaml } from '../write-yaml.ts';
import { readSpreadsheet } from './read.ts';
import { ARMOURY, SHEETS } from './testing/armoury.ts';
import { writeCsv, writeWorkbook } from './write.ts';

const NAMES = [
  '=1+1',
  "'=1+1",
  '@SUM(A1)',
  '-2',
  '-',
  '007',
  '1/2',
  'true',
  'null',
  '#1',
  'a;=b,\t=c',
  'two\nlines',
  '_x0041_',
  'Charge d\'élite <+1> & "flanc"',
];

/** Each name is a gun's, and that of an ability which the gun has. */
function packNamed(names: readonly string[]) {
  const abilities = names.map((name, index) => [`a${index}`, { name, effects: [{ at: name, add: 1 }] }]);
  const guns = names.map((name, index) => [
    index + 1,
    { name, metal: 'iron', crew: -1, range: 2.5, abilities: [`a${index}`, 'a0'] },
  ]);
  return { guns: Object.fromEntries(guns), abilities: Object.fromEntries(abilities) };
}

test.each(LANGUAGES)('a user’s text stays that text, in %s', async (language) => {
  const pack = packNamed(NAMES);
  const workbook = await writeWorkbook(SHEETS, pack, language);
  expect(await readSpreadsheet(SHEETS, {}, 'set.xlsx', workbook)).toEqual({ tables: pack, problems: [] });
  expect(
    Object.values(unzipSync(workbook))
      .map((part) => strFromU8(part))
      .join(),
  ).not.toMatch(/<f[ >]/);

  const csv = writeCsv(SHEETS, 'guns', pack, language);
  expect((await readSpreadsheet(SHEETS, { abilities: pack.abilities }, 'guns.csv', csv)).tables.guns).toEqual(
    pack.guns,
  );
  expect(strFromU8(csv)).toMatch(/^1[,;]'=1\+1[,;]\w+[,;]-1[,;]/m);
  expect(readYaml('set.yaml', writeYaml(pack)).data).toEqual(pack);
});

test('any name comes back from CSV and from YAML', async () => {
  const name = fc
    .array(fc.constantFrom(...'aé1 ,;|"\'=+-@#:[]{}&*!\\\n\u00a0', ': ', ' #'), {
      minLength: 1,
      maxLength: 6,
    })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
  const property = fc.asyncProperty(
    fc.array(name, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...LANGUAGES),
    async (names, language) => {
      const pack = packNamed(names);
      for (const table of ['guns', 'abilities'] as const) {
        const read = await readSpreadsheet(
          SHEETS,
          { abilities: pack.abilities },
          'it.csv',
          writeCsv(SHEETS, table, pack, language),
        );
        expect(read).toEqual({ tables: { [table]: pack[table] }, problems: [] });
      }
      expect(readYaml('set.yaml', writeYaml(pack)).data).toEqual(pack);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a French sheet is as French Excel expects it', () => {
  const guns = { 1: { ...ARMOURY.guns[1], range: 7.5 } };
  expect(Buffer.from(writeCsv(SHEETS, 'guns', { ...ARMOURY, guns }, 'fr')).toString()).toBe(
    '\uFEFFnuméro;nom;nom (en);métal;servants;portée;capacités;poli;exemplaires\r\n1;Faucon;Falcon;bronze;2;"7,5";Mitraille;oui;\r\n',
  );
});

test('a table with a field that no column holds is kept whole, as YAML', async () => {
  const workbook = await writeWorkbook(
    SHEETS,
    { guns: { 1: { name: 'Falcon', motto: 'Ultima ratio' } } },
    'en',
  );
  expect(strFromU8(unzipSync(workbook)['xl/sharedStrings.xml']!)).toContain('motto: Ultima ratio');
});
