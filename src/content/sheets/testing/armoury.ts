import { CENTIMETRE } from '../../../field/length.ts';
import { ABILITIES_SHEET, NAME_COLUMN } from '../columns.ts';
import type { Sheet } from '../sheet.ts';

const guns: Sheet = {
  name: { en: 'Guns', fr: 'Canons' },
  key: { field: 'number', name: { en: 'number', fr: 'numéro' }, kind: 'whole', least: 1, most: 999 },
  limit: { most: 50, times: 'copies' },
  columns: [
    NAME_COLUMN,
    {
      field: 'metal',
      name: { en: 'metal', fr: 'métal' },
      kind: 'choice',
      required: true,
      choices: { iron: { en: 'iron', fr: 'fer' }, bronze: { en: 'bronze', fr: 'bronze' } },
    },
    {
      field: 'crew',
      name: { en: 'crew', fr: 'servants' },
      kind: 'whole',
      least: -1,
      most: 6,
      required: true,
    },
    {
      field: 'range',
      name: { en: 'range', fr: 'portée' },
      kind: 'length',
      unit: CENTIMETRE,
      least: 1,
      most: 99,
    },
    {
      field: 'abilities',
      name: { en: 'abilities', fr: 'capacités' },
      kind: 'references',
      to: 'abilities',
      most: 3,
      implied: true,
    },
    {
      field: 'polished',
      name: { en: 'polished', fr: 'poli' },
      kind: 'switch',
      default: false,
      only: { field: 'metal', is: ['bronze'] },
    },
    { field: 'copies', name: { en: 'copies', fr: 'exemplaires' }, kind: 'whole', least: 0, most: 99 },
  ],
};

export const SHEETS = { guns, abilities: ABILITIES_SHEET };

/** A pack's tables, for tests of spreadsheets. */
export const ARMOURY = {
  guns: {
    1: {
      name: { en: 'Falcon', fr: 'Faucon' },
      metal: 'bronze',
      crew: 2,
      range: 30,
      abilities: ['grapeshot'],
      polished: true,
    },
  },
  abilities: {
    grapeshot: { name: { en: 'Grapeshot', fr: 'Mitraille' }, effects: [{ at: 'dice', add: 2 }] },
    redHot: {
      name: { en: 'Red Hot', fr: 'Boulet rouge' },
      effects: [{ at: 'dice', when: ['moved'], add: -1 }],
    },
  },
};
