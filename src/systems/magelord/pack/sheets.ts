import {
  ABILITIES_SHEET,
  EFFECTS_COLUMN,
  ID_COLUMN,
  NAME_COLUMN,
  SUMMARY_COLUMN,
} from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { lookColumn } from '../../../contract/look-columns.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS } from '../../../contract/look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { BASE, MOST, type Aim, type Rank } from './schema.ts';

const RANK_NAMES: Record<Rank, Text> = {
  mage: { en: 'mage', fr: 'mage' },
  commander: { en: 'commander', fr: 'commandant' },
  trooper: { en: 'trooper', fr: 'troupier' },
};

const AIM_NAMES: Record<Aim, Text> = {
  enemy: { en: 'enemy', fr: 'ennemi' },
  friend: { en: 'friend', fr: 'allié' },
  self: { en: 'mage', fr: 'mage' },
};

function count(field: string, name: Text, least: number, most: number): Column {
  return { field, name, kind: 'whole', least, most, required: true };
}

function length(field: string, name: Text, most: number, usual: number, least = 0): Column {
  return { field, name, kind: 'length', unit: INCH, least, most, default: usual };
}

const RANGE = { en: 'range', fr: 'portée' };

const figureColumns: Column[] = [
  NAME_COLUMN,
  {
    field: 'faction',
    name: { en: 'faction', fr: 'faction' },
    kind: 'reference',
    to: 'factions',
    required: true,
  },
  {
    field: 'rank',
    name: { en: 'rank', fr: 'rang' },
    kind: 'choice',
    choices: RANK_NAMES,
    default: 'trooper',
  },
  {
    field: 'move',
    name: { en: 'move', fr: 'mouvement' },
    kind: 'length',
    unit: INCH,
    least: 0,
    most: MOST.move,
    required: true,
  },
  count('attack', { en: 'attack', fr: 'attaque' }, 0, MOST.attack),
  { ...count('defence', { en: 'defence', fr: 'défense' }, 2, MOST.defence), also: ['defense'] },
  { field: 'life', name: { en: 'life', fr: 'vie' }, kind: 'whole', least: 1, most: MOST.life, default: 1 },
  length('range', RANGE, MOST.range, 0),
  count('cost', { en: 'cost', fr: 'coût' }, 1, MOST.cost),
  {
    field: 'rules',
    name: { en: 'special rules', fr: 'règles spéciales' },
    also: ['règles'],
    kind: 'references',
    to: 'abilities',
    most: MOST.rules,
  },
  {
    field: 'powers',
    name: { en: 'powers', fr: 'pouvoirs' },
    kind: 'references',
    to: 'powers',
    most: MOST.powers,
    only: { field: 'rank', is: ['mage'] },
  },
  length('base', { en: 'base', fr: 'socle' }, BASE.most, BASE.usual, BASE.least),
  lookColumn('body', BODIES, 'human'),
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'bare'),
];

const powerColumns: Column[] = [
  NAME_COLUMN,
  count('need', { en: 'need', fr: 'seuil' }, 2, MOST.need),
  {
    field: 'target',
    name: { en: 'target', fr: 'cible' },
    kind: 'choice',
    choices: AIM_NAMES,
    default: 'enemy',
  },
  length('range', RANGE, MOST.range, 12),
  length('radius', { en: 'radius', fr: 'rayon' }, MOST.radius, 0),
  { ...EFFECTS_COLUMN, required: true },
  SUMMARY_COLUMN,
];

export const sheets: Sheets = {
  figures: { name: { en: 'Figures', fr: 'Figurines' }, key: ID_COLUMN, columns: figureColumns },
  powers: { name: { en: 'Powers', fr: 'Pouvoirs' }, key: ID_COLUMN, columns: powerColumns },
  abilities: { ...ABILITIES_SHEET, name: { en: 'Special rules', fr: 'Règles spéciales' } },
  factions: {
    name: { en: 'Factions', fr: 'Factions' },
    key: ID_COLUMN,
    columns: [
      NAME_COLUMN,
      SUMMARY_COLUMN,
      { field: 'band', name: { en: 'band', fr: 'bande' }, kind: 'nested', required: true },
    ],
  },
};
