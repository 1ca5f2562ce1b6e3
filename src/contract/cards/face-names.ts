import type { Side } from '../../content/pack.ts';
import { DYES } from '../art/pigments.ts';
import type { SceneCard } from '../scene.ts';

// On the table a card goes by a name: its entry's id, after its kind if the system has several, and before the side that it is painted for, if any.

export function cardOf(...parts: string[]): { face: string } {
  return { face: parts.join(':') };
}

/** For a system that hides no card, so that a back shows what the face does. */
export function partsOf(card: SceneCard): string[] {
  return String('face' in card ? card.face : card.back).split(':');
}

/** The colour of a card's figures: its side's, or red if it belongs to none. */
export function liveryOf(side: Side | undefined): string {
  return side?.colour ?? DYES.red;
}

export function sideNamed<S extends Side>(
  { sides }: { sides: readonly S[] },
  id: string | undefined,
): S | undefined {
  return sides.find((side) => side.id === id);
}
