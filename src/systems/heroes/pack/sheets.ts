import { ID_COLUMN, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { CellKind, Sheets } from '../../../content/sheets/sheet.ts';
import { EFFECTS, GENRES, RANGES, type Range } from '../terms.ts';

function within([least, most]: Range): CellKind {
  return { kind: 'whole', least, most };
}

const effect = { kind: 'choice', choices: EFFECTS, default: 'none' } as const;

export const sheets: Sheets = {
  opportunities: {
    name: { en: 'Opportunities', fr: 'Opportunités' },
    key: ID_COLUMN,
    columns: [
      NAME_COLUMN,
      { field: 'score', ...within(RANGES.score), name: { en: 'score', fr: 'score' }, required: true },
      { field: 'objective', kind: 'text', name: { en: 'objective', fr: 'objectif' }, required: true },
      { field: 'rounds', ...within(RANGES.rounds), name: { en: 'rounds', fr: 'rounds' } },
      { field: 'scene', kind: 'text', name: { en: 'scene', fr: 'scène' } },
      { field: 'opposition', kind: 'text', name: { en: 'opposition', fr: 'adversité' } },
      { field: 'onSuccess', ...effect, name: { en: 'on success', fr: 'en cas de réussite' } },
      { field: 'onFailure', ...effect, name: { en: 'on failure', fr: 'en cas d’échec' } },
      { field: 'burden', ...within(RANGES.burden), name: { en: 'burden', fr: 'malus' }, default: 0 },
      { field: 'experience', ...within(RANGES.experience), name: { en: 'experience', fr: 'expérience' } },
      { field: 'genre', kind: 'choice', choices: GENRES, name: { en: 'genre', fr: 'genre' }, default: 'any' },
    ],
  },
};
