import { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { FIREARM_NAMES, UNIFORM_NAMES } from '../../../contract/modern-look.ts';
import { INCH } from '../../../field/length.ts';
import { MODEL_NAMES, MOST } from './schema.ts';

const ROLE_NAMES = {
  squad: { en: 'squad', fr: 'groupe de combat' },
  officer: { en: 'officer', fr: 'officier' },
  team: { en: 'weapon team', fr: 'équipe d’appui' },
  gun: { en: 'gun', fr: 'canon' },
  vehicle: { en: 'vehicle', fr: 'véhicule' },
};
const EXPERIENCE_NAMES = {
  recruit: { en: 'recruits', fr: 'recrues' },
  regular: { en: 'regulars', fr: 'réguliers' },
  veteran: { en: 'veterans', fr: 'vétérans' },
};
const DRIVE_NAMES = {
  tracked: { en: 'tracked', fr: 'à chenilles' },
  wheeled: { en: 'wheeled', fr: 'à roues' },
};
const BLAST_NAMES = {
  light: { en: 'light', fr: 'léger' },
  medium: { en: 'medium', fr: 'moyen' },
  heavy: { en: 'heavy', fr: 'lourd' },
  massive: { en: 'massive', fr: 'très lourd' },
};
const METHOD_NAMES = {
  direct: { en: 'direct', fr: 'direct' },
  indirect: { en: 'indirect', fr: 'indirect' },
  either: { en: 'either', fr: 'les deux' },
  flame: { en: 'flame', fr: 'flamme' },
};

const FOR_VEHICLES = { field: 'role', is: ['vehicle'] };

const unitColumns: Column[] = [
  NAME_COLUMN,
  { field: 'list', name: { en: 'list', fr: 'liste' }, kind: 'reference', to: 'lists', required: true },
  { field: 'role', name: { en: 'role', fr: 'rôle' }, kind: 'choice', choices: ROLE_NAMES, default: 'squad' },
  {
    field: 'experience',
    name: { en: 'experience', fr: 'expérience' },
    kind: 'choice',
    choices: EXPERIENCE_NAMES,
    default: 'regular',
  },
  {
    field: 'cost',
    name: { en: 'cost', fr: 'coût' },
    kind: 'whole',
    least: 0,
    most: MOST.cost,
    required: true,
  },
  {
    field: 'men',
    name: { en: 'men', fr: 'hommes' },
    kind: 'whole',
    least: 1,
    most: MOST.men,
    default: 1,
  },
  {
    field: 'arms',
    name: { en: 'arms', fr: 'arme individuelle' },
    kind: 'reference',
    to: 'weapons',
  },
  {
    field: 'weapons',
    name: { en: 'weapons', fr: 'armes' },
    kind: 'references',
    to: 'weapons',
    most: MOST.weapons,
  },
  {
    field: 'abilities',
    name: { en: 'abilities', fr: 'capacités' },
    kind: 'references',
    to: 'abilities',
    most: MOST.abilities,
  },
  {
    field: 'leadership',
    name: { en: 'leadership', fr: 'commandement' },
    kind: 'whole',
    least: 0,
    most: MOST.leadership,
    default: 0,
  },
  {
    field: 'armour',
    name: { en: 'armour', fr: 'blindage' },
    also: ['armor'],
    kind: 'whole',
    least: 2,
    most: MOST.armour,
    only: FOR_VEHICLES,
  },
  {
    field: 'drive',
    name: { en: 'drive', fr: 'train' },
    kind: 'choice',
    choices: DRIVE_NAMES,
    only: FOR_VEHICLES,
  },
  {
    field: 'seats',
    name: { en: 'seats', fr: 'places' },
    kind: 'whole',
    least: 0,
    most: MOST.seats,
    default: 0,
    only: FOR_VEHICLES,
  },
  {
    field: 'turretless',
    name: { en: 'turretless', fr: 'sans tourelle' },
    kind: 'switch',
    default: false,
    only: FOR_VEHICLES,
  },
  { field: 'model', name: { en: 'model', fr: 'modèle' }, kind: 'choice', choices: MODEL_NAMES },
];

const weaponColumns: Column[] = [
  NAME_COLUMN,
  {
    field: 'range',
    name: { en: 'range', fr: 'portée' },
    kind: 'length',
    unit: INCH,
    least: 1,
    most: MOST.range,
    required: true,
  },
  {
    field: 'shots',
    name: { en: 'shots', fr: 'tirs' },
    kind: 'whole',
    least: 1,
    most: MOST.shots,
    default: 1,
  },
  {
    field: 'penetration',
    name: { en: 'penetration', fr: 'pénétration' },
    kind: 'whole',
    least: 0,
    most: MOST.penetration,
    default: 0,
  },
  { field: 'blast', name: { en: 'explosive', fr: 'explosif' }, kind: 'choice', choices: BLAST_NAMES },
  {
    field: 'fire',
    name: { en: 'fire', fr: 'mode de tir' },
    kind: 'choice',
    choices: METHOD_NAMES,
    default: 'direct',
  },
  {
    field: 'leastRange',
    name: { en: 'shortest range', fr: 'portée minimale' },
    kind: 'length',
    unit: INCH,
    least: 0,
    most: MOST.range,
    default: 0,
  },
  {
    field: 'crew',
    name: { en: 'crew', fr: 'servants' },
    kind: 'whole',
    least: 1,
    most: MOST.crew,
    default: 1,
  },
  { field: 'fixed', name: { en: 'fixed', fr: 'fixe' }, kind: 'switch', default: false },
  { field: 'handy', name: { en: 'handy', fr: 'maniable' }, kind: 'switch', default: false },
  {
    field: 'look',
    name: { en: 'shown as', fr: 'figurée par' },
    kind: 'choice',
    choices: FIREARM_NAMES,
    default: 'rifle',
  },
];

const listColumns: Column[] = [
  NAME_COLUMN,
  {
    field: 'uniform',
    name: { en: 'uniform', fr: 'uniforme' },
    kind: 'choice',
    choices: UNIFORM_NAMES,
    default: 'american',
  },
  { field: 'builtOn', name: { en: 'built on', fr: 'fondée sur' }, kind: 'reference', to: 'lists' },
];

export const sheets: Sheets = {
  units: { name: { en: 'Units', fr: 'Unités' }, key: ID_COLUMN, columns: unitColumns },
  weapons: { name: { en: 'Weapons', fr: 'Armes' }, key: ID_COLUMN, columns: weaponColumns },
  lists: { name: { en: 'Lists', fr: 'Listes' }, key: ID_COLUMN, columns: listColumns },
  abilities: ABILITIES_SHEET,
};
