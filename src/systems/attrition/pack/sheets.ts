import { LIMITS } from '../../../content/limits.ts';
import { ABILITIES_SHEET, column, NAME_COLUMN, namedSheet } from '../../../content/sheets/columns.ts';
import type { Column, Sheet, Sheets } from '../../../content/sheets/sheet.ts';
import { lookChoices, lookColumn } from '../../../contract/look-columns.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS } from '../../../contract/look.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { obstacleColumns, pieceColumns } from '../versions/columns.ts';
import { COLOURS, LAST_NUMBER, MOST_ABILITIES, MOST_ICONS, MOST_SPELLS } from './schema.ts';

const COLOURED = { field: 'colour', is: COLOURS };
const GOLD = { field: 'colour', is: ['gold'] };

const COST = column.whole('cost', { en: 'cost', fr: 'coût' }, [0, 1000], { also: ['points'] });

function icons(field: string, name: Text, also: string[]): Column {
  return column.whole(field, name, [0, MOST_ICONS], { required: true, default: 0, only: COLOURED, also });
}

const goldColumns: Column[] = [
  {
    field: 'moves',
    name: { en: 'moves', fr: 'déplacements' },
    also: ['move', 'mouvement', 'mouvements', 'déplacement'],
    kind: 'notation',
    example: '2 × 4',
    parts: ['count', 'length'],
  },
  column.text('weapon', { en: 'weapon', fr: 'arme' }),
  column.length('range', { en: 'range', fr: 'portée' }, INCH, [1, 96]),
  column.references('companions', { en: 'companions', fr: 'cartes associées' }, 'cards', 2, {
    also: ['associées', 'compagnons', 'compagnes'],
  }),
  column.references('spells', { en: 'spells', fr: 'sorts' }, 'cards', MOST_SPELLS),
  { ...COST, default: 0 },
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'helmet'),
  column.choice('look.body', { en: 'body', fr: 'corps' }, lookChoices(BODIES)),
  ...pieceColumns,
];

const cards: Sheet = {
  name: { en: 'Cards', fr: 'Cartes' },
  key: column.whole('number', { en: 'number', fr: 'numéro' }, [1, LAST_NUMBER], { also: ['no', 'n°'] }),
  limit: { most: LIMITS.cards, times: 'copies' },
  columns: [
    NAME_COLUMN,
    {
      field: 'colour',
      name: { en: 'colour', fr: 'couleur' },
      also: ['color'],
      kind: 'choice',
      required: true,
      choices: {
        green: { en: 'green', fr: 'vert' },
        blue: { en: 'blue', fr: 'bleu' },
        red: { en: 'red', fr: 'rouge' },
        gold: { en: 'gold', fr: 'doré' },
      },
      spellings: { verte: 'green', bleue: 'blue', dorée: 'gold', or: 'gold' },
    },
    icons('shoot', { en: 'shoot', fr: 'tir' }, ['shooting']),
    icons('melee', { en: 'melee', fr: 'mêlée' }, []),
    icons('morale', { en: 'morale', fr: 'moral' }, []),
    column.references('abilities', { en: 'abilities', fr: 'capacités' }, 'abilities', MOST_ABILITIES, {
      implied: true,
      also: ['ability', 'capacité'],
    }),
    column.whole('copies', { en: 'copies', fr: 'exemplaires' }, [0, LIMITS.cards], {
      implied: true,
      default: 1,
    }),
    column.reference('quality', { en: 'quality', fr: 'qualité' }, 'qualities', { only: COLOURED }),
    ...goldColumns.map((one) => ({ ...one, only: GOLD })),
  ],
};

const qualities = namedSheet({ en: 'Qualities', fr: 'Qualités' }, [
  column.whole('rank', { en: 'rank', fr: 'rang' }, [0, 100], { required: true }),
  { ...COST, required: true },
]);

const abilities: Sheet = {
  ...ABILITIES_SHEET,
  columns: [
    ...ABILITIES_SHEET.columns,
    column.reference('card', { en: 'card brought in', fr: 'carte apportée' }, 'cards'),
  ],
};

const obstacles = namedSheet({ en: 'Obstacles', fr: 'Obstacles' }, obstacleColumns);

export const sheets: Sheets = { cards, qualities, abilities, obstacles };
