import { notations } from '../../../content/settings.ts';

/** Numbers that are rolled for. */
export const AMOUNT_NAMES = notations('1', 'd2', 'd3', 'd6', '2d6', '3d6');

export type Amount = keyof typeof AMOUNT_NAMES;
