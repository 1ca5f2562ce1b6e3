import {
  ABILITIES_SHEET,
  column,
  EFFECTS_COLUMN,
  namedSheet,
  SUMMARY_COLUMN,
} from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { FANTASY_LOOK_COLUMNS } from '../../../contract/look-columns.ts';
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

const RANGE = { en: 'range', fr: 'portée' };

const figureColumns: Column[] = [
  column.reference('faction', { en: 'faction', fr: 'faction' }, 'factions', { required: true }),
  column.choice('rank', { en: 'rank', fr: 'rang' }, RANK_NAMES, { default: 'trooper' }),
  column.length('move', { en: 'move', fr: 'mouvement' }, INCH, [0, MOST.move], { required: true }),
  column.whole('attack', { en: 'attack', fr: 'attaque' }, [0, MOST.attack], { required: true }),
  column.whole('defence', { en: 'defence', fr: 'défense' }, [2, MOST.defence], {
    required: true,
    also: ['defense'],
  }),
  column.whole('life', { en: 'life', fr: 'vie' }, [1, MOST.life], { default: 1 }),
  column.length('range', RANGE, INCH, [0, MOST.range], { default: 0 }),
  column.whole('cost', { en: 'cost', fr: 'coût' }, [1, MOST.cost], { required: true }),
  column.references('rules', { en: 'special rules', fr: 'règles spéciales' }, 'abilities', MOST.rules, {
    also: ['règles'],
  }),
  column.references('powers', { en: 'powers', fr: 'pouvoirs' }, 'powers', MOST.powers, {
    only: { field: 'rank', is: ['mage'] },
  }),
  column.length('base', { en: 'base', fr: 'socle' }, INCH, [BASE.least, BASE.most], { default: BASE.usual }),
  ...FANTASY_LOOK_COLUMNS,
];

const powerColumns: Column[] = [
  column.whole('need', { en: 'need', fr: 'seuil' }, [2, MOST.need], { required: true }),
  column.choice('target', { en: 'target', fr: 'cible' }, AIM_NAMES, { default: 'enemy' }),
  column.length('range', RANGE, INCH, [0, MOST.range], { default: 12 }),
  column.length('radius', { en: 'radius', fr: 'rayon' }, INCH, [0, MOST.radius], { default: 0 }),
  { ...EFFECTS_COLUMN, required: true },
  SUMMARY_COLUMN,
];

export const sheets: Sheets = {
  figures: namedSheet({ en: 'Figures', fr: 'Figurines' }, figureColumns),
  powers: namedSheet({ en: 'Powers', fr: 'Pouvoirs' }, powerColumns),
  abilities: { ...ABILITIES_SHEET, name: { en: 'Special rules', fr: 'Règles spéciales' } },
  factions: namedSheet({ en: 'Factions', fr: 'Factions' }, [
    SUMMARY_COLUMN,
    column.nested('band', { en: 'band', fr: 'bande' }, { required: true }),
  ]),
};
