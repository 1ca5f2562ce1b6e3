import type { SceneTable } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { boundsOf } from '../../field/polygon.ts';
import { RAIL } from '../../paint/terrain/table.ts';

/** The part of the table that a map shows. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The length on the table of one pixel, when the map is shown at its usual width. */
  pixel: number;
}

export const MAP_PIXELS = 760;
/** As shares of the table's width: the least that a map shows, and the margin round what it must show. */
const CLOSEST = 0.5;
const MARGIN = 0.06;
/** A map's width for its height. */
const [NARROWEST, WIDEST] = [1.25, 2];

/** The part of the table that holds some points, or all of it if there are none. */
export function frameOf({ width, depth }: SceneTable, points: readonly Point[]): Frame {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: depth },
  ];
  const { left, top, right, bottom } = boundsOf(points.length > 0 ? points : corners);
  const margins = 2 * Math.max(RAIL, MARGIN * width);
  const tall = bottom - top + margins;
  const across = Math.min(
    width + 2 * RAIL,
    Math.max(right - left + margins, CLOSEST * width, tall * NARROWEST),
  );
  const down = Math.min(depth + 2 * RAIL, Math.max(tall, across / WIDEST));
  const start = (middle: number, span: number, room: number): number =>
    Math.round(Math.max(-RAIL, Math.min(room + RAIL - span, middle - span / 2)));
  return {
    left: start((left + right) / 2, across, width),
    top: start((top + bottom) / 2, down, depth),
    width: Math.round(across),
    height: Math.round(down),
    pixel: across / MAP_PIXELS,
  };
}

/** Negative for a point outside. */
export function insideBy({ left, top, width, height }: Frame, { x, y }: Point): number {
  return Math.min(x - left, y - top, left + width - x, top + height - y);
}
