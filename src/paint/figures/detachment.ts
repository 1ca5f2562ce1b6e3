import { detachment, EARTH } from '../../contract/art/modern/index.ts';
import type { Drawing } from '../../contract/drawing.ts';
import type { Detachment } from '../../contract/modern-look.ts';
import type { Footprint } from '../../field/body.ts';
import { fill, picture, stroke } from '../colours.ts';
import { curve, FULL_TURN, lump, ORIGIN, oval, polar, rectangle, tuft } from '../shapes.ts';
import { times, whimOf } from '../whim.ts';
import { base, rimOf } from './base.ts';

/** It broadens the rim, since drab uniforms do not tell the sides apart from across the table. */
const BAND = 30;

/** About the origin, facing north, on a base of dry earth. */
export function paintDetachment(
  footprint: Footprint,
  figures: Detachment,
  livery: string,
  seed: string,
): Drawing {
  const whim = whimOf(seed);
  const width = footprint.width - 2 * rimOf(footprint);
  const depth = footprint.depth - 2 * rimOf(footprint);
  const ground = footprint.round
    ? oval(ORIGIN, (width - BAND) / 2)
    : rectangle((BAND - width) / 2, (BAND - depth) / 2, width - BAND, depth - BAND);
  const spots = times(9, () => polar(ORIGIN, whim.between(0, FULL_TURN), whim.between(0.1, 0.38) * width));
  return picture(
    ...base(footprint, livery, whim),
    fill(ground, EARTH),
    stroke(ground, livery, BAND + 6),
    fill(
      spots.map((spot) => curve(lump(spot, width * 0.1, 7, whim))),
      '#a5a565',
      0.7,
    ),
    stroke(
      spots.map((spot) => tuft(spot, 36, whim)),
      '#74873c',
      7,
    ),
    detachment(figures, livery, width, depth),
  );
}
