import type { Paint } from '../../content/picture.ts';
import { drawPicture } from '../../contract/art/picture.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import { MILLIMETRE } from '../../field/length.ts';
import { boundsOf, type Bounds } from '../../field/polygon.ts';
import { fill, IVORY, shifted, stroke, transformed } from '../colours.ts';
import { oval, pair } from '../shapes.ts';
import { times } from '../whim.ts';
import { wash } from './ground.ts';
import { scatter, type Patch } from './patch.ts';

type Surface = Pick<Patch, 'points' | 'outline' | 'whim' | 'clipped'>;

/** Of one scatter, so that a finely sown cloth is still quick to pan. */
const MOST_SHAPES = 600;
const STAINS_OF_A_COLOUR = 9;

function stained(
  { stains }: Paint,
  { whim }: Surface,
  { left, top, right, bottom }: Bounds,
  id: string,
): Drawing[] {
  const reach = Math.sqrt((right - left) * (bottom - top));
  const patches = times(STAINS_OF_A_COLOUR * stains.length, (index) => {
    const radius = reach * whim.between(0.08, 0.3);
    const centre = { x: whim.between(left, right), y: whim.between(top, bottom) };
    return fill(
      oval(centre, radius, radius * whim.between(0.5, 0.9)),
      `url(#${id}-stain${index % stains.length})`,
    );
  });
  return [
    draw('defs', {}, ...stains.map((colour, index) => wash(`${id}-stain${index}`, colour))),
    ...patches,
  ];
}

function sown(paint: Paint, surface: Surface, { left, top, right, bottom }: Bounds): Drawing[] {
  const { whim } = surface;
  return paint.scatter.flatMap(({ picture, spacing, turned }) => {
    const sparsest = Math.sqrt(((right - left) * (bottom - top) * picture.length) / MOST_SHAPES);
    const step = Math.max(spacing * MILLIMETRE, sparsest);
    const drawing = drawPicture(picture, IVORY);
    return scatter(surface, step, step / 6).map((spot) => {
      const [turn, size] = [turned ? Math.round(whim.about(180)) : 0, whim.between(0.7, 1.25).toFixed(2)];
      return transformed(`translate(${pair(spot)}) rotate(${turn}) scale(${size})`, drawing);
    });
  });
}

/** A cloth or a piece of terrain, as its pack paints it. Every id in the drawing begins with `id`. */
export function painted(paint: Paint, surface: Surface, id: string): Drawing[] {
  const { outline, points } = surface;
  const bounds = boundsOf(points);
  const [x, y] = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
  return [
    fill(outline, paint.colour, paint.opacity),
    surface.clipped(...stained(paint, surface, bounds, id)),
    ...paint.edges.map(({ colour, width, opacity }) => stroke(outline, colour, width * MILLIMETRE, opacity)),
    ...sown(paint, surface, bounds),
    ...(paint.picture ? [shifted(x, y, drawPicture(paint.picture, IVORY))] : []),
  ];
}
