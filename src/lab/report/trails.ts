import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Scene } from '../../contract/scene.ts';

/** A trail's thickness, as a share of the table's width. */
const THICKNESS = 1 / 260;
const CHALK = '#fffaf0';

/** What changed since the last picture: a dotted line from where each piece stood, and a cross for each that is gone. */
export function trailsBetween(before: Scene, { table, sides, pieces }: Scene): Drawing {
  const pen = Math.round(table.width * THICKNESS);
  const marks = before.pieces.flatMap(({ id, side, name, body: { x, y } }) => {
    const stroke = sides.find((some) => some.id === side)!.colour;
    const now = pieces.find((piece) => piece.id === id)?.body;
    if (now && Math.hypot(now.x - x, now.y - y) < 4 * pen) return [];
    const arm = 3 * pen;
    const d = now
      ? `M${x} ${y}L${now.x} ${now.y}`
      : `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return draw(
      'g',
      now ? { 'stroke-dasharray': `0 ${3 * pen}` } : {},
      draw('title', {}, name),
      draw('path', { d, stroke: CHALK, 'stroke-width': 2.2 * pen }),
      draw('path', { d, stroke, 'stroke-width': 1.4 * pen }),
    );
  });
  return draw('g', { fill: 'none', 'stroke-linecap': 'round' }, ...marks);
}
