import type { Scene, ScenePiece } from '../../contract/scene.ts';

/** A scene as a report sees it: the figures of one unit are a single piece, which stands where the first of them does. */
export interface UnitScene extends Scene {
  /** All that is drawn. */
  figures: ScenePiece[];
}

export function byUnit(scene: Scene): UnitScene {
  const pieces = scene.pieces
    .filter(({ unit }) => unit?.first ?? true)
    .map((piece) => ({ ...piece, id: piece.unit?.id ?? piece.id }));
  return { ...scene, pieces, figures: scene.pieces };
}
