import { ABILITIES_SHEET, column, namedSheet } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { FANTASY_LOOK_COLUMNS } from '../../../contract/look-columns.ts';
import { FORMATION_NAMES } from '../formations.ts';

const troopColumns: Column[] = [
  column.whole('value', { en: 'value', fr: 'valeur' }, [2, 4], { required: true, also: ['val'] }),
  column.choice('formation', { en: 'formation', fr: 'formation' }, FORMATION_NAMES, { default: 'close' }),
  column.choice(
    'alsoPrefers',
    { en: 'also prefers', fr: 'préfère aussi' },
    { ...FORMATION_NAMES, all: { en: 'all', fr: 'toutes' } },
  ),
  column.references('attributes', { en: 'attributes', fr: 'attributs' }, 'abilities', 6, { implied: true }),
  column.whole('manoeuvre', { en: 'manoeuvre', fr: 'manœuvre' }, [3, 10], { default: 5, also: ['maneuver'] }),
  column.whole('morale', { en: 'morale', fr: 'moral' }, [1, 20], { default: 4 }),
  column.whole('cost', { en: 'cost', fr: 'coût' }, [0, 1000], { default: 10 }),
  ...FANTASY_LOOK_COLUMNS,
];

export const sheets: Sheets = {
  troops: namedSheet({ en: 'Troops', fr: 'Troupes' }, troopColumns),
  abilities: { ...ABILITIES_SHEET, name: { en: 'Attributes', fr: 'Attributs' } },
};
