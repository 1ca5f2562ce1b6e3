import type { Drawing } from '../drawing.ts';
import type { CardFace } from '../presenter.ts';
import type { Lettering } from './lettering.ts';
import { sheet } from './ornament.ts';
import type { Dye } from './pigments.ts';

export interface FittedFace extends CardFace {
  /** Some of its text does not fit even at the smallest size. */
  overflows: boolean;
}

export type Part = Drawing | Lettering;

export function faceOf(
  dye: Dye,
  name: string,
  sentences: readonly string[],
  parts: readonly Part[],
): FittedFace {
  return {
    name,
    description: sentences.join(' '),
    drawing: sheet(dye, ...parts.map((part) => ('drawing' in part ? part.drawing : part))),
    overflows: parts.some((part) => 'overflows' in part && part.overflows),
  };
}
