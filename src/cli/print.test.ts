import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Workplace } from './testing/command.ts';

test('print takes a spreadsheet’s own cards, and gives the row of one whose text is too long', async () => {
  const rows = `numéro;nom;couleur;tir;mêlée;moral\n500;Élan;vert;1;1;3\n501;${'Long '.repeat(80)};rouge;0;4;2\n`;
  const place = new Workplace({ 'cartes.csv': rows });
  const { code, out, errors } = await place.run(
    'print',
    'cartes.csv',
    '--system',
    'attrition',
    '--out',
    'a.pdf',
    '--json',
  );
  expect([code, JSON.parse(out)]).toMatchObject([0, { files: ['a.pdf'], cards: 2, pages: 2 }]);
  expect(errors).toMatch(/^cartes\.csv: row 3: .* does not fit/m);
});

test('print names a wrong option as it was typed, and writes nothing', async () => {
  const place = new Workplace();
  const { code, errors } = await place.run('print', 'attrition', '--out', 'a.pdf', '--backs', 'flod');
  expect([code, errors]).toEqual([2, expect.stringMatching(/^--backs: .*Did you mean “fold”/)]);
  expect(readdirSync(place.folder)).toEqual([]);
});
