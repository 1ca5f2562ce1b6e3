import { ABILITIES_SHEET, column, namedSheet } from '../../../content/sheets/columns.ts';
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
  column.reference('list', { en: 'list', fr: 'liste' }, 'lists', { required: true }),
  column.choice('role', { en: 'role', fr: 'rôle' }, ROLE_NAMES, { default: 'squad' }),
  column.choice('experience', { en: 'experience', fr: 'expérience' }, EXPERIENCE_NAMES, {
    default: 'regular',
  }),
  column.whole('cost', { en: 'cost', fr: 'coût' }, [0, MOST.cost], { required: true }),
  column.whole('men', { en: 'men', fr: 'hommes' }, [1, MOST.men], { default: 1 }),
  column.reference('arms', { en: 'small arms', fr: 'arme individuelle' }, 'weapons'),
  column.references('weapons', { en: 'weapons', fr: 'armes' }, 'weapons', MOST.weapons),
  column.references('abilities', { en: 'abilities', fr: 'capacités' }, 'abilities', MOST.abilities),
  column.whole('leadership', { en: 'leadership', fr: 'commandement' }, [0, MOST.leadership], { default: 0 }),
  column.whole('armour', { en: 'armour', fr: 'blindage' }, [2, MOST.armour], {
    only: FOR_VEHICLES,
    also: ['armor'],
  }),
  column.choice('drive', { en: 'drive', fr: 'train' }, DRIVE_NAMES, { only: FOR_VEHICLES }),
  column.whole('seats', { en: 'seats', fr: 'places' }, [0, MOST.seats], { default: 0, only: FOR_VEHICLES }),
  column.switch('turretless', { en: 'turretless', fr: 'sans tourelle' }, { only: FOR_VEHICLES }),
  column.choice('model', { en: 'model', fr: 'modèle' }, MODEL_NAMES),
];

const weaponColumns: Column[] = [
  column.length('range', { en: 'range', fr: 'portée' }, INCH, [1, MOST.range], { required: true }),
  column.whole('shots', { en: 'shots', fr: 'tirs' }, [1, MOST.shots], { default: 1 }),
  column.whole('penetration', { en: 'penetration', fr: 'pénétration' }, [0, MOST.penetration], {
    default: 0,
  }),
  column.choice('blast', { en: 'explosive', fr: 'explosif' }, BLAST_NAMES),
  column.choice('fire', { en: 'fire', fr: 'mode de tir' }, METHOD_NAMES, { default: 'direct' }),
  column.length('leastRange', { en: 'shortest range', fr: 'portée minimale' }, INCH, [0, MOST.range], {
    default: 0,
  }),
  column.whole('crew', { en: 'crew', fr: 'servants' }, [1, MOST.crew], { default: 1 }),
  column.switch('fixed', { en: 'fixed', fr: 'fixe' }),
  column.switch('handy', { en: 'handy', fr: 'maniable' }),
  column.choice('look', { en: 'shown as', fr: 'figurée par' }, FIREARM_NAMES, { default: 'rifle' }),
];

const listColumns: Column[] = [
  column.choice('uniform', { en: 'uniform', fr: 'uniforme' }, UNIFORM_NAMES, { default: 'american' }),
  column.reference('builtOn', { en: 'built on', fr: 'fondée sur' }, 'lists'),
];

export const sheets: Sheets = {
  units: namedSheet({ en: 'Units', fr: 'Unités' }, unitColumns),
  weapons: namedSheet({ en: 'Weapons', fr: 'Armes' }, weaponColumns),
  lists: namedSheet({ en: 'Lists', fr: 'Listes' }, listColumns),
  abilities: ABILITIES_SHEET,
};
