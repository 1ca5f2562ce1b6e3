import { ABILITIES_SHEET, column, namedSheet } from '../../../content/sheets/columns.ts';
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

export const ORDER_NAMES = {
  move: { en: 'Move', fr: 'Mouvement' },
  defend: { en: 'Defend', fr: 'Défense' },
  charge: { en: 'Charge', fr: 'Charge' },
};

const FOR_TROOPS = { field: 'role', is: ['horse', 'foot'] };
const FOR_HORSE = { field: 'role', is: ['horse'] };
const FOR_COMMANDERS = { field: 'role', is: ['chief', 'deputy'] };

const unitColumns: Column[] = [
  column.reference('list', { en: 'list', fr: 'liste' }, 'lists', { required: true }),
  column.choice('role', { en: 'role', fr: 'rôle' }, ROLE_NAMES, { default: 'horse' }),
  column.whole('cost', { en: 'cost', fr: 'coût' }, [0, MOST.cost], { required: true }),
  column.whole('bases', { en: 'bases', fr: 'socles' }, [1, MOST.bases], { default: 3, only: FOR_TROOPS }),
  column.whole('files', { en: 'files', fr: 'files' }, [1, MOST.files], { default: 3, only: FOR_TROOPS }),
  column.whole('skill', { en: 'skill', fr: 'adresse' }, [1, MOST.value], { default: 4, only: FOR_TROOPS }),
  column.whole('armour', { en: 'armour', fr: 'armure' }, [0, MOST.value], {
    default: 0,
    only: FOR_TROOPS,
    also: ['armor'],
  }),
  column.whole('morale', { en: 'morale', fr: 'moral' }, [1, MOST.value], { default: 6, only: FOR_TROOPS }),
  column.whole('melee', { en: 'melee dice', fr: 'dés de mêlée' }, [1, MOST.dice], {
    default: 1,
    only: FOR_TROOPS,
  }),
  column.reference('weapon', { en: 'weapon', fr: 'arme de tir' }, 'weapons', { only: FOR_TROOPS }),
  column.whole('shooting', { en: 'shooting dice', fr: 'dés de tir' }, [1, MOST.dice], {
    default: 1,
    only: FOR_TROOPS,
  }),
  column.whole('impetus', { en: 'impetus', fr: 'impetus' }, [0, MOST.impetus], {
    default: 0,
    only: FOR_HORSE,
  }),
  column.choice(
    'formation',
    { en: 'formation', fr: 'formation' },
    { ...FORMATION_NAMES, either: { en: 'either', fr: 'les deux' } },
    { default: 'close', only: FOR_TROOPS },
  ),
  column.whole('command', { en: 'command', fr: 'commandement' }, [0, MOST.command], {
    default: 0,
    only: FOR_COMMANDERS,
  }),
  column.references('abilities', { en: 'abilities', fr: 'capacités' }, 'abilities', MOST.abilities),
  column.choice('look', { en: 'shown as', fr: 'figurée par' }, DRESS_NAMES, { default: 'pancerny' }),
];

const weaponColumns: Column[] = [
  column.length('short', { en: 'short range', fr: 'courte portée' }, CENTIMETRE, [1, MOST.range], {
    required: true,
  }),
  column.length('long', { en: 'long range', fr: 'longue portée' }, CENTIMETRE, [1, MOST.range], {
    required: true,
  }),
  column.whole('aim', { en: 'aim', fr: 'précision' }, [-MOST.modifier, MOST.modifier], { default: 0 }),
  column.whole('pierce', { en: 'pierce', fr: 'perforation' }, [-MOST.modifier, MOST.modifier], {
    default: 0,
  }),
  column.whole('unwieldy', { en: 'unwieldy', fr: 'encombrement' }, [0, MOST.modifier], { default: 0 }),
  column.switch('onTheCharge', { en: 'on the charge', fr: 'en charge' }),
  column.switch('overhead', { en: 'overhead', fr: 'tir en cloche' }),
];

export const sheets: Sheets = {
  units: namedSheet({ en: 'Units', fr: 'Unités' }, unitColumns),
  weapons: namedSheet({ en: 'Weapons', fr: 'Armes' }, weaponColumns),
  lists: namedSheet({ en: 'Lists', fr: 'Listes' }),
  abilities: ABILITIES_SHEET,
};
