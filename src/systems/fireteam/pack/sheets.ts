import { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { lookChoices, lookColumn } from '../../../contract/look-columns.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS } from '../../../contract/look.ts';
import { GUN_NAMES, MODEL_NAMES } from '../../../contract/outfit.ts';
import { INCH } from '../../../field/length.ts';
import { MOST } from './schema.ts';

const BASE_NAMES = {
  small: { en: 'small', fr: 'petit' },
  large: { en: 'large', fr: 'grand' },
  huge: { en: 'huge', fr: 'énorme' },
};
const EFFECT_NAMES = {
  bolt: { en: 'bolt', fr: 'trait' },
  darkness: { en: 'darkness', fr: 'ténèbres' },
  link: { en: 'link', fr: 'lien' },
};

function whole(field: string, en: string, fr: string, least: number, most: number): Column {
  return { field, name: { en, fr }, kind: 'whole', least, most };
}

function length(field: string, en: string, fr: string, least: number, most: number): Column {
  return { field, name: { en, fr }, kind: 'length', unit: INCH, least, most };
}

function pool(field: string, en: string, fr: string, example = '2k2'): Column {
  return { field, name: { en, fr }, kind: 'notation', example };
}

const RADIUS = { ...length('radius', 'template radius', 'rayon du gabarit', 0, MOST.radius), default: 0 };

const unitColumns: Column[] = [
  NAME_COLUMN,
  { field: 'army', name: { en: 'army', fr: 'armée' }, kind: 'reference', to: 'armies', required: true },
  { ...whole('cost', 'cost', 'coût', 0, MOST.cost), required: true },
  { ...whole('figures', 'figures', 'figurines', 1, MOST.figures), default: 1 },
  length('move', 'move', 'mouvement', 0, MOST.move),
  pool('defence', 'defence', 'défense'),
  pool('mental', 'mental', 'mental'),
  pool('leaderMental', 'leader’s mental', 'mental du meneur', '4k3'),
  {
    field: 'weapons',
    name: { en: 'weapons', fr: 'armes' },
    kind: 'references',
    to: 'weapons',
    most: MOST.weapons,
  },
  {
    field: 'leaderWeapons',
    name: { en: 'leader’s weapons', fr: 'armes du meneur' },
    kind: 'references',
    to: 'weapons',
    most: MOST.weapons,
  },
  {
    field: 'specialWeapon',
    name: { en: 'special weapon', fr: 'arme spéciale' },
    kind: 'reference',
    to: 'weapons',
  },
  { field: 'power', name: { en: 'power', fr: 'pouvoir' }, kind: 'reference', to: 'powers' },
  {
    field: 'abilities',
    name: { en: 'abilities', fr: 'capacités' },
    kind: 'references',
    to: 'abilities',
    most: MOST.abilities,
  },
  whole('movementPoints', 'movement points', 'points de mouvement', 0, MOST.points),
  whole('actionPoints', 'action points', 'points d’action', 1, MOST.points),
  { field: 'base', name: { en: 'base', fr: 'socle' }, kind: 'choice', choices: BASE_NAMES, default: 'small' },
  { field: 'model', name: { en: 'model', fr: 'modèle' }, kind: 'choice', choices: MODEL_NAMES },
  lookColumn('body', BODIES, 'human'),
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'bare'),
  {
    field: 'leaderHead',
    name: { en: 'leader’s head', fr: 'coiffe du meneur' },
    kind: 'choice',
    choices: lookChoices(FANTASY_HEADS),
  },
];

const weaponColumns: Column[] = [
  NAME_COLUMN,
  { ...pool('attack', 'attack', 'attaque'), required: true },
  { ...length('range', 'range', 'portée', 0, MOST.range), default: 0 },
  RADIUS,
  { ...whole('bulk', 'bulk', 'encombrement', 0, MOST.bulk), default: 0 },
  { field: 'suppressing', name: { en: 'suppressing', fr: 'suppression' }, kind: 'switch', default: false },
  { field: 'gun', name: { en: 'gun shown', fr: 'arme figurée' }, kind: 'choice', choices: GUN_NAMES },
];

const powerColumns: Column[] = [
  NAME_COLUMN,
  {
    field: 'effect',
    name: { en: 'effect', fr: 'effet' },
    kind: 'choice',
    choices: EFFECT_NAMES,
    required: true,
  },
  { ...pool('attack', 'attack', 'attaque'), only: { field: 'effect', is: ['bolt'] } },
  { ...length('range', 'range', 'portée', 1, MOST.range), required: true },
  RADIUS,
  { ...whole('charge', 'charge', 'charge', 0, MOST.bulk), default: 0 },
];

export const sheets: Sheets = {
  units: { name: { en: 'Units', fr: 'Unités' }, key: ID_COLUMN, columns: unitColumns },
  weapons: { name: { en: 'Weapons', fr: 'Armes' }, key: ID_COLUMN, columns: weaponColumns },
  powers: { name: { en: 'Powers', fr: 'Pouvoirs' }, key: ID_COLUMN, columns: powerColumns },
  armies: { name: { en: 'Armies', fr: 'Armées' }, key: ID_COLUMN, columns: [NAME_COLUMN] },
  abilities: ABILITIES_SHEET,
};
