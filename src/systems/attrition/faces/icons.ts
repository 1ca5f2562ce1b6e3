import { drawPicture } from '../../../contract/art/picture.ts';
import { draw, type Drawing } from '../../../contract/drawing.ts';
import type { AttritionPack } from '../pack/schema.ts';
import type { Edge } from '../vocabulary.ts';
import { disc, fill, INK, stroke, transformed, VELLUM } from '../../../contract/art/pigments.ts';

type Icon = Edge | 'move';

/** About sixty across, and heavy enough to be counted on a thumbnail. */
const ICONS: Readonly<Record<Icon, Drawing>> = {
  shoot: transformed(
    'translate(2 2) rotate(-45) scale(.9)',
    stroke('M-28 7L0 22L28 7', INK, 3),
    fill('M-33 11Q-28 -17 0 -17Q28 -17 33 11Q18 -3 0 -3Q-18 -3 -33 11Z', INK),
    fill('M0 -40L11 -21H4V19L9 25V35L0 30L-9 35V25L-4 19V-21H-11Z', INK),
  ),
  melee: transformed(
    'rotate(45)',
    fill(`M0 -39L9 -26V9H20V18H5V26H-5V18H-20V9H-9V-26Z`, INK),
    fill(disc(0, 29, 7.5), INK),
    stroke('M0 -22V4', VELLUM, 2),
  ),
  morale: fill('M-20 -31L-15 -24Q-4 -29 6 -24T27 -23L17 -7L27 10Q16 14 6 9T-16 9V29H-24V-24Z', INK),
  move: fill('M-27 -22H-12L6 0L-12 22H-27L-9 0ZM-4 -22H11L29 0L11 22H-4L14 0Z', INK),
};

/** A33: a pack may draw its own, about 6 mm across. */
export function icon(
  { icons, pictures }: AttritionPack,
  kind: Icon,
  x: number,
  y: number,
  scale = 1,
): Drawing {
  const own = kind === 'move' ? undefined : icons?.[kind];
  const picture = own === undefined ? undefined : pictures?.[own];
  const drawing = picture ? drawPicture(picture, INK) : ICONS[kind];
  return draw('g', { transform: `translate(${x} ${y}) scale(${scale})`, 'data-icon': kind }, drawing);
}
