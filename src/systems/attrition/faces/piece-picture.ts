import { drawPicture } from '../../../contract/art/picture.ts';
import { inked, rectangle, transformed, type Box } from '../../../contract/art/pigments.ts';
import { miniature } from '../../../contract/cards/miniature.ts';
import { portrait } from '../../../contract/cards/portrait.ts';
import { draw, type Drawing } from '../../../contract/drawing.ts';
import { isFantasy } from '../../../contract/look.ts';
import { figuresOf, footprintOf } from '../bases.ts';
import type { AttritionPack, UnitCard } from '../pack/schema.ts';

/** A card belongs to no side. */
const LIVERY = '#b8352b';
const PLAIN_CLOTH = '#c5d6d9';
/** A model may overhang its base. */
const OVERHANG = 1.12;

/** A gold card's picture: its figures, or the pack's own picture on the pack's own cloth, laid the way that it fits best. */
export function piecePicture(pack: AttritionPack, number: number, card: UnitCard, box: Box): Drawing {
  const { look, picture } = figuresOf(pack, card);
  if (!picture) return isFantasy(look) ? portrait(look, LIVERY, box) : miniature(look, box, number);
  const { width, depth } = footprintOf(card);
  const upright = Math.min(box.width / width, box.height / depth);
  const lying = Math.min(box.width / depth, box.height / width);
  const cloth = Object.values(pack.scenarios).find(({ table }) => table.paint)?.table.paint?.colour;
  const centre = `${box.x + box.width / 2} ${box.y + box.height / 2}`;
  const scale = (Math.max(upright, lying) / OVERHANG).toFixed(3);
  return draw(
    'g',
    {},
    inked(rectangle(box), cloth ?? PLAIN_CLOTH, 1.5),
    transformed(
      `translate(${centre}) rotate(${lying > upright ? 90 : 0}) scale(${scale})`,
      drawPicture(picture, LIVERY),
    ),
  );
}
