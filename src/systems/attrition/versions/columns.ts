import type { Column } from '../../../content/sheets/sheet.ts';
import { INCH } from '../../../field/length.ts';
import { ARC_NAMES } from './arcs.ts';
import { PIECE_LIMITS } from './keys.ts';

const { least, most, bases, files, ranks, turn } = PIECE_LIMITS;

/** The columns of a gold card whose piece is not the usual one. */
export const pieceColumns: Column[] = [
  { field: 'frontage', name: { en: 'frontage', fr: 'front' }, kind: 'length', unit: INCH, least, most },
  { field: 'depth', name: { en: 'depth', fr: 'profondeur' }, kind: 'length', unit: INCH, least, most },
  { field: 'round', name: { en: 'round base', fr: 'socle rond' }, kind: 'switch' },
  { field: 'bases', name: { en: 'bases', fr: 'socles' }, kind: 'whole', least: 1, most: bases },
  { field: 'files', name: { en: 'files', fr: 'files' }, kind: 'whole', least: 1, most: files },
  { field: 'ranks', name: { en: 'ranks', fr: 'rangs' }, kind: 'whole', least: 1, most: ranks },
  { field: 'picture', name: { en: 'picture', fr: 'image' }, kind: 'id' },
  { field: 'turn', name: { en: 'turn', fr: 'virage' }, kind: 'whole', least: 1, most: turn },
  { field: 'arc', name: { en: 'shoots', fr: 'tire' }, kind: 'choice', choices: ARC_NAMES },
  { field: 'exposed', name: { en: 'exposed', fr: 'vulnérable' }, kind: 'choice', choices: ARC_NAMES },
  {
    field: 'crosses',
    name: { en: 'crosses', fr: 'franchit' },
    kind: 'references',
    to: 'obstacles',
    most: PIECE_LIMITS.crosses,
  },
];

export const obstacleColumns: Column[] = [
  {
    field: 'feat',
    name: { en: 'feat', fr: 'exploit' },
    kind: 'choice',
    choices: { climb: { en: 'climb', fr: 'grimper' }, swim: { en: 'swim', fr: 'nager' } },
  },
  { field: 'hits', name: { en: 'hits', fr: 'touches' }, kind: 'whole', least: 1, most: 9, default: 2 },
];
