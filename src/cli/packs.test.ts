import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCatalogue } from '../node/plugins.ts';
import { Workplace, YARDSTICK } from './testing/command.ts';

test('new starts a pack for a system with no starter of its own, and never writes over one', async () => {
  const place = new Workplace();
  await place.run('new', 'yardstick', 'mine', ...YARDSTICK);
  const started = readFileSync(place.path('mine/pack.yaml'), 'utf8');
  const played = await place.run(
    'playtest',
    'mine',
    '--battles',
    '2',
    '--threads',
    '1',
    '--json',
    ...YARDSTICK,
  );
  expect(JSON.parse(played.out)).toMatchObject({ battles: 2, faults: 0 });

  const again = await place.run('new', 'yardstick', 'mine', '--lang', 'fr', ...YARDSTICK);
  expect([again.code, again.errors]).toEqual([2, expect.stringContaining('existe déjà')]);
  expect(readFileSync(place.path('mine/pack.yaml'), 'utf8')).toBe(started);
});

test('check gives a sheet’s own cards as JSON, and export turns them into YAML', async () => {
  const place = new Workplace({ 'cartes.csv': 'Nom;Numéro;Couleur;Tir;Mêlée;Moral\n=1+1;0201;Rouge;;3;2\n' });
  expect(JSON.parse((await place.run('check', 'cartes.csv', '--system', 'attrition', '--json')).out)).toEqual(
    {
      cards: [
        { number: 201, name: '=1+1', colour: 'red', shoot: 0, melee: 3, morale: 2, abilities: [], copies: 1 },
      ],
    },
  );
  await place.run('export', 'cartes.csv', '--system', 'attrition', '--changes', '--out', 'cards.yaml');
  expect(readFileSync(place.path('cards.yaml'), 'utf8')).toMatch(
    /^extends: attrition\ncards:\n {2}201: .*=1\+1.*melee: 3.*abilities: null/m,
  );
});

test('export leaves a file that is there alone', async () => {
  const place = new Workplace({ 'set.xlsx': 'my work' });
  const { code, errors } = await place.run('export', 'yardstick', '--out', 'set.xlsx', ...YARDSTICK);
  expect([code, errors]).toEqual([2, expect.stringContaining('--force')]);
  expect(readFileSync(place.path('set.xlsx'), 'utf8')).toBe('my work');
});

test('YAML takes the spellings that a spreadsheet does, and still points at what was written', async () => {
  const catalogue = await openCatalogue();
  const pack = (cards: string): string => `extends: Attrition\ncards:\n  ${cards}\n`;
  const place = new Workplace({
    'clean.yaml': pack(
      '500: { name: A, colour: gold, moves: 2x2.5, weapon: Bow, range: 7.5 cm, companions: [200, 201] }',
    ),
    'loose.yaml': pack(
      '0500: { Nom: A, color: Doré, moves: 2 × 2,5", ARME: Bow, portee: 7,5 cm, companions: [200, 201] }',
    ),
    'wrong.yaml': pack('500: { name: A, color: Rouge, Mêlée: 5, tir: 1, shoot: 2 }'),
  });
  const cardsIn = async (file: string): Promise<unknown> =>
    Reflect.get((await catalogue.loadPack(place.path(file))).pack, 'cards');
  expect(await cardsIn('loose.yaml')).toEqual(await cardsIn('clean.yaml'));
  await expect(cardsIn('wrong.yaml')).rejects.toMatchObject({
    problems: [
      { place: { line: 3, column: 33, path: 'cards.500.melee' } },
      { place: { line: 3, column: 43, path: 'cards.500.tir' } },
    ],
  });
});
