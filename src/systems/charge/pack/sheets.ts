import { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { lookColumn } from '../../../contract/look-columns.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS } from '../../../contract/look.ts';
import { FORMATION_NAMES } from '../formations.ts';

const troopColumns: Column[] = [
  NAME_COLUMN,
  {
    field: 'value',
    name: { en: 'value', fr: 'valeur' },
    also: ['val'],
    kind: 'whole',
    least: 2,
    most: 4,
    required: true,
  },
  {
    field: 'formation',
    name: { en: 'formation', fr: 'formation' },
    kind: 'choice',
    choices: FORMATION_NAMES,
    default: 'close',
  },
  {
    field: 'alsoPrefers',
    name: { en: 'also prefers', fr: 'préfère aussi' },
    kind: 'choice',
    choices: { ...FORMATION_NAMES, all: { en: 'all', fr: 'toutes' } },
  },
  {
    field: 'attributes',
    name: { en: 'attributes', fr: 'attributs' },
    kind: 'references',
    to: 'abilities',
    most: 6,
    implied: true,
  },
  {
    field: 'manoeuvre',
    name: { en: 'manoeuvre', fr: 'manœuvre' },
    also: ['maneuver'],
    kind: 'whole',
    least: 3,
    most: 10,
    default: 5,
  },
  { field: 'morale', name: { en: 'morale', fr: 'moral' }, kind: 'whole', least: 1, most: 20, default: 4 },
  { field: 'cost', name: { en: 'cost', fr: 'coût' }, kind: 'whole', least: 0, most: 1000, default: 10 },
  lookColumn('body', BODIES, 'human'),
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'bare'),
];

export const sheets: Sheets = {
  troops: { name: { en: 'Troops', fr: 'Troupes' }, key: ID_COLUMN, columns: troopColumns },
  abilities: { ...ABILITIES_SHEET, name: { en: 'Attributes', fr: 'Attributs' } },
};
