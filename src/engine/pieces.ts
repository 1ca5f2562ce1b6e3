import { poseOf } from '../field/path.ts';
import type { Pose } from '../field/point.ts';
import type { Placement } from './questions.ts';
import type { Refusal } from './refusal.ts';

interface Piece {
  id: string;
}

export function idsOf(pieces: readonly Piece[]): string[] {
  return pieces.map((piece) => piece.id);
}

export function placementOf(placements: readonly Placement[], { id }: Piece): Placement | undefined {
  for (const placement of placements) if (placement.piece === id) return placement;
  return undefined;
}

/** Copies of the pieces, each where the placements would leave it. */
export function asPlaced<Placed extends Piece & Pose>(
  pieces: readonly Placed[],
  placements: readonly Placement[],
): Placed[] {
  return pieces.map((piece) => ({ ...piece, ...poseOf(placementOf(placements, piece) ?? piece) }));
}

/** Why pieces cannot be placed so. `refusalOf` judges each that is placed, among all the pieces as they would then stand. */
export function placingRefusal<Placed extends Piece & Pose>(
  pieces: readonly Placed[],
  placements: readonly Placement[],
  refusalOf: (piece: Placed, all: Placed[]) => Refusal | null,
): Refusal | null {
  if (placements.length === 0) return null;
  const all = asPlaced(pieces, placements);
  for (const piece of all) {
    const refusal = placementOf(placements, piece) && refusalOf(piece, all);
    if (refusal) return { piece: piece.id, ...refusal };
  }
  return null;
}
