import { ABILITIES_SHEET, column, namedSheet } from '../../../content/sheets/columns.ts';
import type { Column, Sheets } from '../../../content/sheets/sheet.ts';
import { FANTASY_LOOK_COLUMNS, lookChoices } from '../../../contract/look-columns.ts';
import { FANTASY_HEADS } from '../../../contract/look.ts';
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

const RADIUS = column.length(
  'radius',
  { en: 'template radius', fr: 'rayon du gabarit' },
  INCH,
  [0, MOST.radius],
  { default: 0 },
);

const unitColumns: Column[] = [
  column.reference('army', { en: 'army', fr: 'armée' }, 'armies', { required: true }),
  column.whole('cost', { en: 'cost', fr: 'coût' }, [0, MOST.cost], { required: true }),
  column.whole('figures', { en: 'figures', fr: 'figurines' }, [1, MOST.figures], { default: 1 }),
  column.length('move', { en: 'move', fr: 'mouvement' }, INCH, [0, MOST.move], {
    follows: { setting: 'trooperMove' },
  }),
  column.notation('defence', { en: 'defence', fr: 'défense' }, '2k2', {
    follows: { setting: 'trooperDefence' },
  }),
  column.notation('mental', { en: 'mental', fr: 'mental' }, '2k2', { follows: { setting: 'trooperMental' } }),
  column.notation('leaderMental', { en: 'leader’s mental', fr: 'mental du meneur' }, '4k3', {
    follows: { setting: 'leaderMental', alone: 'mental' },
  }),
  column.references('weapons', { en: 'weapons', fr: 'armes' }, 'weapons', MOST.weapons),
  column.references(
    'leaderWeapons',
    { en: 'leader’s weapons', fr: 'armes du meneur' },
    'weapons',
    MOST.weapons,
  ),
  column.reference('specialWeapon', { en: 'special weapon', fr: 'arme spéciale' }, 'weapons'),
  column.reference('power', { en: 'power', fr: 'pouvoir' }, 'powers'),
  column.references('abilities', { en: 'abilities', fr: 'capacités' }, 'abilities', MOST.abilities),
  column.whole('movementPoints', { en: 'movement points', fr: 'points de mouvement' }, [0, MOST.points], {
    follows: { setting: 'movementPoints' },
  }),
  column.whole('actionPoints', { en: 'action points', fr: 'points d’action' }, [1, MOST.points], {
    follows: { setting: 'actionPoints' },
  }),
  column.choice('base', { en: 'base', fr: 'socle' }, BASE_NAMES, { default: 'small' }),
  column.choice('model', { en: 'model', fr: 'modèle' }, MODEL_NAMES),
  ...FANTASY_LOOK_COLUMNS,
  column.choice('leaderHead', { en: 'leader’s head', fr: 'coiffe du meneur' }, lookChoices(FANTASY_HEADS)),
];

const weaponColumns: Column[] = [
  column.notation('attack', { en: 'attack', fr: 'attaque' }, '2k2', { required: true }),
  column.length('range', { en: 'range', fr: 'portée' }, INCH, [0, MOST.range], { default: 0 }),
  RADIUS,
  column.whole('bulk', { en: 'bulk', fr: 'encombrement' }, [0, MOST.bulk], { default: 0 }),
  column.switch('suppressing', { en: 'suppressing', fr: 'suppression' }),
  column.choice('gun', { en: 'gun shown', fr: 'arme figurée' }, GUN_NAMES),
];

const powerColumns: Column[] = [
  column.choice('effect', { en: 'effect', fr: 'effet' }, EFFECT_NAMES, { required: true }),
  column.notation('attack', { en: 'attack', fr: 'attaque' }, '2k2', {
    only: { field: 'effect', is: ['bolt'] },
  }),
  column.length('range', { en: 'range', fr: 'portée' }, INCH, [1, MOST.range], { required: true }),
  RADIUS,
  column.whole('charge', { en: 'charge', fr: 'charge' }, [0, MOST.bulk], { default: 0 }),
];

export const sheets: Sheets = {
  units: namedSheet({ en: 'Units', fr: 'Unités' }, unitColumns),
  weapons: namedSheet({ en: 'Weapons', fr: 'Armes' }, weaponColumns),
  powers: namedSheet({ en: 'Powers', fr: 'Pouvoirs' }, powerColumns),
  armies: namedSheet({ en: 'Armies', fr: 'Armées' }),
  abilities: ABILITIES_SHEET,
};
