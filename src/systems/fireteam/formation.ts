import type { Degrees } from '../../field/angle.ts';
import { offsetFrom, type Footprint } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';

const ELBOW_ROOM: Length = Math.round(INCH / 4);
const MOST_ABREAST = 4;
/** Ranks are staggered, and so stand closer than files. */
const RANK_DEPTH = 0.9;

/** From the centre of one base to the centre of the next. */
export function spacingOf({ width }: Footprint): Length {
  return width + ELBOW_ROOM;
}

/** Where a leader's troopers stand: in a rank or two ahead of him, from left to right. */
export function ranksAhead(leader: Point, facing: Degrees, troopers: number, footprint: Footprint): Point[] {
  const pose = { x: leader.x, y: leader.y, facing };
  const spacing = spacingOf(footprint);
  const abreast = troopers > MOST_ABREAST ? Math.ceil(troopers / 2) : troopers;
  const places: Point[] = [];
  for (let index = 0; index < troopers; index++) {
    const rank = index < abreast ? 1 : 2;
    const files = rank === 1 ? abreast : troopers - abreast;
    const file = (index % abreast) - (files - 1) / 2;
    places.push(offsetFrom(pose, file * spacing, rank * spacing * RANK_DEPTH));
  }
  return places;
}
