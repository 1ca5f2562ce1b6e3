import type { Picture } from '../../content/picture.ts';
import { drawPicture } from '../../contract/art/picture.ts';
import type { Drawing } from '../../contract/drawing.ts';
import type { Footprint } from '../../field/body.ts';
import { fill, inked, IVORY, picture, stroke } from '../colours.ts';
import { ORIGIN, oval, rectangle } from '../shapes.ts';

const NOSE = 60;

/** A pack's own picture on a clear base, which shows the cloth beneath and what the rules measure. */
export function paintModel({ width, depth, round }: Footprint, model: Picture, livery: string): Drawing {
  const outline = round ? oval(ORIGIN, width / 2) : rectangle(-width / 2, -depth / 2, width, depth);
  return picture(
    fill(outline, livery, 0.22),
    stroke(outline, IVORY, 26, 0.45),
    stroke(outline, livery, 16),
    inked(`M${-NOSE} ${-depth / 2}l${NOSE} ${-NOSE}l${NOSE} ${NOSE}Z`, IVORY),
    drawPicture(model, livery),
  );
}
