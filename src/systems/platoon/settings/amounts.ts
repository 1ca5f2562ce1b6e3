import type { Text } from '../../../text/language.ts';

/** Numbers that are rolled for. */
export const AMOUNT_NAMES = {
  '1': { en: '1', fr: '1' },
  d2: { en: 'd2', fr: 'd2' },
  d3: { en: 'd3', fr: 'd3' },
  d6: { en: 'd6', fr: 'd6' },
  '2d6': { en: '2d6', fr: '2d6' },
  '3d6': { en: '3d6', fr: '3d6' },
} satisfies Record<string, Text>;

export type Amount = keyof typeof AMOUNT_NAMES;
