import type { ScenePiece } from '../../contract/scene.ts';
import { offsetFrom } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';

/** Where a piece's order lies, in pixels from its centre: at its top right, or on a regiment's right flank. */
export function orderSpot({ body, figures }: ScenePiece, scale: number): Point & { zoom: number } {
  const corner = body.width * scale * 0.45;
  const at =
    'array' in figures
      ? offsetFrom({ x: 0, y: 0, facing: body.facing }, (body.width * scale) / 2, 0)
      : { x: corner, y: -corner };
  return { ...at, zoom: Math.min(1.6, Math.max(0.7, scale * ('array' in figures ? 12 : 16))) };
}
