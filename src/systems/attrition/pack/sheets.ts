import { LIMITS } from '../../../content/limits.ts';
import { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheet, Sheets } from '../../../content/sheets/sheet.ts';
import { lookChoices, lookColumn } from '../../../contract/look-columns.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS } from '../../../contract/look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { COLOURS, LAST_NUMBER, MOST_ABILITIES, MOST_ICONS, MOST_SPELLS } from './schema.ts';
import { obstacleColumns, pieceColumns } from '../versions/columns.ts';

const COLOURED = { field: 'colour', is: COLOURS };
const GOLD = { field: 'colour', is: ['gold'] };

const COST: Column = {
  field: 'cost',
  name: { en: 'cost', fr: 'coût' },
  also: ['points'],
  kind: 'whole',
  least: 0,
  most: 1000,
};

function icons(field: string, name: Text, also: string[]): Column {
  return {
    field,
    name,
    also,
    kind: 'whole',
    least: 0,
    most: MOST_ICONS,
    default: 0,
    required: true,
    only: COLOURED,
  };
}

const goldColumns: Column[] = [
  {
    field: 'moves',
    name: { en: 'moves', fr: 'déplacements' },
    also: ['move', 'mouvement', 'mouvements', 'déplacement'],
    kind: 'notation',
    example: '2 × 4',
    parts: ['count', 'length'],
  },
  { field: 'weapon', name: { en: 'weapon', fr: 'arme' }, kind: 'text' },
  { field: 'range', name: { en: 'range', fr: 'portée' }, kind: 'length', unit: INCH, least: 1, most: 96 },
  {
    field: 'companions',
    name: { en: 'companions', fr: 'cartes associées' },
    also: ['associées', 'compagnons', 'compagnes'],
    kind: 'references',
    to: 'cards',
    most: 2,
  },
  {
    field: 'spells',
    name: { en: 'spells', fr: 'sorts' },
    kind: 'references',
    to: 'cards',
    most: MOST_SPELLS,
  },
  { ...COST, default: 0 },
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'helmet'),
  { field: 'look.body', name: { en: 'body', fr: 'corps' }, kind: 'choice', choices: lookChoices(BODIES) },
  ...pieceColumns,
];

const cards: Sheet = {
  name: { en: 'Cards', fr: 'Cartes' },
  key: {
    field: 'number',
    name: { en: 'number', fr: 'numéro' },
    also: ['no', 'n°'],
    kind: 'whole',
    least: 1,
    most: LAST_NUMBER,
  },
  limit: { most: LIMITS.cards, times: 'copies' },
  columns: [
    NAME_COLUMN,
    {
      field: 'colour',
      name: { en: 'colour', fr: 'couleur' },
      also: ['color'],
      kind: 'choice',
      required: true,
      choices: {
        green: { en: 'green', fr: 'vert' },
        blue: { en: 'blue', fr: 'bleu' },
        red: { en: 'red', fr: 'rouge' },
        gold: { en: 'gold', fr: 'doré' },
      },
      spellings: { verte: 'green', bleue: 'blue', dorée: 'gold', or: 'gold' },
    },
    icons('shoot', { en: 'shoot', fr: 'tir' }, ['shooting']),
    icons('melee', { en: 'melee', fr: 'mêlée' }, []),
    icons('morale', { en: 'morale', fr: 'moral' }, []),
    {
      field: 'abilities',
      name: { en: 'abilities', fr: 'capacités' },
      also: ['ability', 'capacité'],
      kind: 'references',
      to: 'abilities',
      most: MOST_ABILITIES,
      implied: true,
    },
    {
      field: 'copies',
      name: { en: 'copies', fr: 'exemplaires' },
      kind: 'whole',
      least: 0,
      most: LIMITS.cards,
      default: 1,
      implied: true,
    },
    {
      field: 'quality',
      name: { en: 'quality', fr: 'qualité' },
      kind: 'reference',
      to: 'qualities',
      only: COLOURED,
    },
    ...goldColumns.map((column) => ({ ...column, only: GOLD })),
  ],
};

const qualities: Sheet = {
  name: { en: 'Qualities', fr: 'Qualités' },
  key: ID_COLUMN,
  columns: [
    NAME_COLUMN,
    { field: 'rank', name: { en: 'rank', fr: 'rang' }, kind: 'whole', least: 0, most: 100, required: true },
    { ...COST, required: true },
  ],
};

const abilities: Sheet = {
  ...ABILITIES_SHEET,
  columns: [
    ...ABILITIES_SHEET.columns,
    { field: 'card', name: { en: 'card brought in', fr: 'carte apportée' }, kind: 'reference', to: 'cards' },
  ],
};

const obstacles: Sheet = {
  name: { en: 'Obstacles', fr: 'Obstacles' },
  key: ID_COLUMN,
  columns: [NAME_COLUMN, ...obstacleColumns],
};

export const sheets: Sheets = { cards, qualities, abilities, obstacles };
