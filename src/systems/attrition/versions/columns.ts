import { column } from '../../../content/sheets/columns.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { INCH } from '../../../field/length.ts';
import { ARC_NAMES } from './arcs.ts';
import { PIECE_LIMITS } from './keys.ts';

const { least, most, bases, files, ranks, turn } = PIECE_LIMITS;

/** The columns of a gold card whose piece is not the usual one. */
export const pieceColumns: Column[] = [
  column.length('frontage', { en: 'frontage', fr: 'front' }, INCH, [least, most]),
  column.length('depth', { en: 'depth', fr: 'profondeur' }, INCH, [least, most]),
  { field: 'round', name: { en: 'round base', fr: 'socle rond' }, kind: 'switch' },
  column.whole('bases', { en: 'bases', fr: 'socles' }, [1, bases]),
  column.whole('files', { en: 'files', fr: 'files' }, [1, files]),
  column.whole('ranks', { en: 'ranks', fr: 'rangs' }, [1, ranks]),
  { field: 'picture', name: { en: 'picture', fr: 'image' }, kind: 'id' },
  column.whole('turn', { en: 'turn', fr: 'virage' }, [1, turn]),
  column.choice('arc', { en: 'shoots', fr: 'tire' }, ARC_NAMES),
  column.choice('exposed', { en: 'exposed', fr: 'vulnérable' }, ARC_NAMES),
  column.references('crosses', { en: 'crosses', fr: 'franchit' }, 'obstacles', PIECE_LIMITS.crosses),
];

export const obstacleColumns: Column[] = [
  column.choice(
    'feat',
    { en: 'feat', fr: 'exploit' },
    { climb: { en: 'climb', fr: 'grimper' }, swim: { en: 'swim', fr: 'nager' } },
  ),
  column.whole('hits', { en: 'hits', fr: 'touches' }, [1, 9], { default: 2 }),
];
