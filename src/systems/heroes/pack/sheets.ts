import { column, namedSheet } from '../../../content/sheets/columns.ts';
import type { Sheets } from '../../../content/sheets/sheet.ts';
import { EFFECTS, GENRES, RANGES } from '../terms.ts';

export const sheets: Sheets = {
  opportunities: namedSheet({ en: 'Opportunities', fr: 'Opportunités' }, [
    column.whole('score', { en: 'score', fr: 'score' }, RANGES.score, { required: true }),
    column.text('objective', { en: 'objective', fr: 'objectif' }, { required: true }),
    column.whole('rounds', { en: 'rounds', fr: 'rounds' }, RANGES.rounds),
    column.text('scene', { en: 'scene', fr: 'scène' }),
    column.text('opposition', { en: 'opposition', fr: 'adversité' }),
    column.choice('onSuccess', { en: 'on success', fr: 'en cas de réussite' }, EFFECTS, { default: 'none' }),
    column.choice('onFailure', { en: 'on failure', fr: 'en cas d’échec' }, EFFECTS, { default: 'none' }),
    column.whole('burden', { en: 'burden', fr: 'malus' }, RANGES.burden, { default: 0 }),
    column.whole('experience', { en: 'experience', fr: 'expérience' }, RANGES.experience),
    column.choice('genre', { en: 'genre', fr: 'genre' }, GENRES, { default: 'any' }),
  ]),
};
