import { outfitted } from '../art/outfits/index.ts';
import { fill, INK, inked, rectangle, stroke, transformed, type Box } from '../art/pigments.ts';
import { draw, type Drawing } from '../drawing.ts';
import type { FantasyLook } from '../look.ts';
import type { Outfit } from '../outfit.ts';
import { diaper } from './ornament.ts';

/** Of the tallest and the widest figure, with its base. */
const FIGURE = { height: 150, width: 140 };

/** One figure on its base, before a patterned wall. */
export function portrait(look: FantasyLook, livery: string, box: Box, outfit?: Outfit): Drawing {
  const scale = Math.min(box.height / FIGURE.height, box.width / FIGURE.width);
  const foot = Math.round(box.y + (box.height + FIGURE.height * scale) / 2 - 20 * scale);
  return draw(
    'g',
    {},
    fill(rectangle(box), '#c5d6d9'),
    diaper(box, '#a6bcc2', 32),
    stroke(rectangle(box), INK, 1.2),
    transformed(
      `translate(${box.x + box.width / 2} ${foot}) scale(${scale.toFixed(2)})`,
      inked('M-46 0v5a46 11 0 0 0 92 0v-5Z', '#3a2616', 1.5),
      fill('M-46 0a46 11 0 0 0 92 0a46 11 0 0 0 -92 0Z', '#7f9648'),
      outfitted(look, outfit, livery),
    ),
  );
}
