import { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { DRESS_NAMES } from '../../../contract/baroque-look.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { MOST } from './schema.ts';

const ROLE_NAMES = {
  horse: { en: 'horse', fr: 'cavalerie' },
  foot: { en: 'foot', fr: 'infanterie' },
  chief: { en: 'chief', fr: 'chef' },
  deputy: { en: 'deputy', fr: 'second' },
};

export const FORMATION_NAMES = {
  close: { en: 'close order', fr: 'ordre serré' },
  open: { en: 'open order', fr: 'ordre lâche' },
};

const FOR_TROOPS = { field: 'role', is: ['horse', 'foot'] };

function number(
  field: string,
  [en, fr]: [string, string],
  usual: number,
  least: number,
  most: number,
  only?: Column['only'],
): Column {
  return { field, name: { en, fr }, kind: 'whole', least, most, default: usual, ...(only && { only }) };
}

function range(field: string, en: string, fr: string): Column {
  return {
    field,
    name: { en, fr },
    kind: 'length',
    unit: CENTIMETRE,
    least: 1,
    most: MOST.range,
    required: true,
  };
}

const unitColumns: Column[] = [
  NAME_COLUMN,
  { field: 'list', name: { en: 'list', fr: 'liste' }, kind: 'reference', to: 'lists', required: true },
  { field: 'role', name: { en: 'role', fr: 'rôle' }, kind: 'choice', choices: ROLE_NAMES, default: 'horse' },
  {
    field: 'cost',
    name: { en: 'cost', fr: 'coût' },
    kind: 'whole',
    least: 0,
    most: MOST.cost,
    required: true,
  },
  number('bases', ['bases', 'socles'], 3, 1, MOST.bases, FOR_TROOPS),
  number('files', ['files', 'files'], 3, 1, MOST.files, FOR_TROOPS),
  number('skill', ['skill', 'adresse'], 4, 1, MOST.value, FOR_TROOPS),
  { ...number('armour', ['armour', 'armure'], 0, 0, MOST.value, FOR_TROOPS), also: ['armor'] },
  number('morale', ['morale', 'moral'], 6, 1, MOST.value, FOR_TROOPS),
  number('melee', ['melee dice', 'dés de mêlée'], 1, 1, MOST.dice, FOR_TROOPS),
  {
    field: 'weapon',
    name: { en: 'weapon', fr: 'arme de tir' },
    kind: 'reference',
    to: 'weapons',
    only: FOR_TROOPS,
  },
  number('shooting', ['shooting dice', 'dés de tir'], 1, 1, MOST.dice, FOR_TROOPS),
  number('impetus', ['impetus', 'impetus'], 0, 0, MOST.impetus, { field: 'role', is: ['horse'] }),
  {
    field: 'formation',
    name: { en: 'formation', fr: 'formation' },
    kind: 'choice',
    choices: { ...FORMATION_NAMES, either: { en: 'either', fr: 'les deux' } },
    default: 'close',
    only: FOR_TROOPS,
  },
  number('command', ['command', 'commandement'], 0, 0, MOST.command, {
    field: 'role',
    is: ['chief', 'deputy'],
  }),
  {
    field: 'abilities',
    name: { en: 'abilities', fr: 'capacités' },
    kind: 'references',
    to: 'abilities',
    most: MOST.abilities,
  },
  {
    field: 'look',
    name: { en: 'shown as', fr: 'figurée par' },
    kind: 'choice',
    choices: DRESS_NAMES,
    default: 'pancerny',
  },
];

const weaponColumns: Column[] = [
  NAME_COLUMN,
  range('short', 'short range', 'courte portée'),
  range('long', 'long range', 'longue portée'),
  number('aim', ['aim', 'précision'], 0, -MOST.modifier, MOST.modifier),
  number('pierce', ['pierce', 'perforation'], 0, -MOST.modifier, MOST.modifier),
  number('unwieldy', ['unwieldy', 'encombrement'], 0, 0, MOST.modifier),
  { field: 'onTheCharge', name: { en: 'on the charge', fr: 'en charge' }, kind: 'switch', default: false },
  { field: 'overhead', name: { en: 'overhead', fr: 'tir en cloche' }, kind: 'switch', default: false },
];

export const sheets: Sheets = {
  units: { name: { en: 'Units', fr: 'Unités' }, key: ID_COLUMN, columns: unitColumns },
  weapons: { name: { en: 'Weapons', fr: 'Armes' }, key: ID_COLUMN, columns: weaponColumns },
  lists: { name: { en: 'Lists', fr: 'Listes' }, key: ID_COLUMN, columns: [NAME_COLUMN] },
  abilities: ABILITIES_SHEET,
};
