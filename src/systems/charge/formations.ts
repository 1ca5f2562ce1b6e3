import type { Footprint } from '../../field/body.ts';
import { CENTIMETRE, toCentimetres, type Length } from '../../field/length.ts';
import type { Text } from '../../text/language.ts';
import type { Settings } from './settings/index.ts';

/** C1: whatever the basing, the table is kept at a centimetre to the step. */
export const STEP: Length = CENTIMETRE;

export const FORMATIONS = ['close', 'loose', 'dispersed'] as const;
export type Formation = (typeof FORMATIONS)[number];

export const FORMATION_NAMES: Readonly<Record<Formation, Text>> = {
  close: { en: 'close', fr: 'serré' },
  loose: { en: 'loose', fr: 'lâche' },
  dispersed: { en: 'dispersed', fr: 'dispersé' },
};

/** C2. */
export interface Preferences {
  /** The one that it deploys in. */
  formation: Formation;
  alsoPrefers?: Formation | 'all' | undefined;
}

export function isPreferred({ formation, alsoPrefers }: Preferences, one: Formation): boolean {
  return one === formation || one === alsoPrefers || alsoPrefers === 'all';
}

/** C1, C3. */
export const FOOTPRINTS: Readonly<Record<Formation, Footprint>> = {
  close: { width: 8 * STEP, depth: 4 * STEP, round: false },
  loose: { width: 8 * STEP, depth: 6 * STEP, round: false },
  dispersed: { width: 8 * STEP, depth: 3 * STEP, round: false },
};

/** C1: what a step reads as, in centimetres or in steps. */
export const SCALES: Readonly<Record<Settings['basing'], number>> = {
  steps: 1,
  small: 0.5,
  medium: 0.75,
  large: 1,
  grand: 1.5,
};

export function shownLength({ basing }: Settings, length: Length): number {
  return toCentimetres(length * SCALES[basing]);
}

export function shownUnit({ basing }: Settings): 'steps' | 'cm' {
  return basing === 'steps' ? 'steps' : 'cm';
}
