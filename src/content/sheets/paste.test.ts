import { expect, test } from 'vitest';
import { cellText, withCell } from './cells.ts';
import { pasteCells } from './paste.ts';
import { ARMOURY, SHEETS } from './testing/armoury.ts';

const falcon = ARMOURY.guns[1];
const column = (field: string) => SHEETS.guns.columns.find((one) => one.field === field)!;
const paste = (text: string, fields: string[], table = 'guns', keys = ['1']) =>
  pasteCells(SHEETS, table, ARMOURY, text, { keys, fields }, 'fr');

test('every cell, typed again as it is shown, leaves its entry as it was', () => {
  for (const one of SHEETS.guns.columns) {
    const text = cellText(one, falcon, ARMOURY, 'fr');
    expect(withCell(SHEETS.guns, falcon, one, text, ARMOURY, 'fr')).toEqual({ entry: falcon });
  }
});

test('a name in two languages is edited in one', () => {
  expect(withCell(SHEETS.guns, falcon, column('name'), 'Fauconneau', ARMOURY, 'fr')).toMatchObject({
    entry: { name: { en: 'Falcon', fr: 'Fauconneau' } },
  });
  expect(withCell(SHEETS.guns, falcon, column('crew'), '7', ARMOURY, 'en')).toMatchObject({
    problem: { en: 'This must be at most 6, not 7.' },
  });
});

test('cells land from the focused one on, and rows past the end are new entries', () => {
  expect(paste('Faucon\tbronze\t5\r\n"Ferme" !\tfer\t1\r\n', ['name', 'metal', 'crew', 'range'])).toEqual({
    tables: { guns: { 1: { ...falcon, crew: 5 }, 2: { name: '"Ferme" !', metal: 'iron', crew: 1 } } },
    problems: [],
  });
});

test('a row of headings says which columns and rows they are', () => {
  expect(paste('crew\tnumber\n4\t9\n3\t1', ['name']).tables.guns).toEqual({
    1: { ...falcon, crew: 3 },
    9: { crew: 4 },
  });
});

test('a new entry’s id comes from its name', () => {
  expect(
    Object.keys(paste('Tir à ricochet\nMitraille', ['name'], 'abilities', []).tables.abilities!),
  ).toEqual(['tirARicochet', 'grapeshot']);
});

test('a bad cell changes nothing, and the others are kept', () => {
  const { tables, problems } = paste('many\t12\tlost', ['crew', 'range']);
  expect(tables.guns).toEqual({ 1: { ...falcon, range: 12 } });
  expect(problems.map(({ place }) => place)).toMatchObject([
    { column: 3 },
    { column: 1, path: 'guns.1.crew' },
  ]);
});
