import type { Degrees } from './angle.ts';
import { aheadOf, bodyAt, offsetFrom, within, type Body } from './body.ts';
import type { Length } from './length.ts';
import { whole, type Point, type Pose } from './point.ts';
import { boundsOf, contains, type Polygon } from './polygon.ts';
import { obstacleUnder, onTable, type Field } from './terrain.ts';

/** Where single figures form up, and how closely. */
export interface Parade {
  field: Field;
  zone: Polygon;
  facing: Degrees;
  /** Between the places that are tried. */
  spacing: Length;
  /** The least gap between two bases. */
  elbowRoom: Length;
}

/** A round base that needs a place, unless it has one. */
export interface Comer {
  width: Length;
  at?: Point | undefined;
  /** It stands behind the middle of the zone, if there is room. */
  rear?: boolean;
}

/** A rank is this many times wider than the band is deep. */
const WIDTH_TO_DEPTH = 3;

function middleOf({ zone, facing }: Parade): Pose {
  const { left, top, right, bottom } = boundsOf(zone);
  return { x: whole((left + right) / 2), y: whole((top + bottom) / 2), facing };
}

/** The places in a zone, from its middle outward. They turn with the army, so that mirrored zones fill alike. */
function placesIn(parade: Parade): Point[] {
  const { zone, spacing } = parade;
  const { left, top, right, bottom } = boundsOf(zone);
  const middle = middleOf(parade);
  const reach = Math.ceil(Math.max(right - left, bottom - top) / 2 / spacing);
  const places: { point: Point; remoteness: number }[] = [];
  for (let ahead = reach; ahead >= -reach; ahead--) {
    for (let across = -reach; across <= reach; across++) {
      const point = offsetFrom(middle, across * spacing, ahead * spacing);
      if (contains(zone, point))
        places.push({ point, remoteness: Math.abs(across) + WIDTH_TO_DEPTH * Math.abs(ahead) });
    }
  }
  return places.sort((a, b) => a.remoteness - b.remoteness).map(({ point }) => point);
}

/** Each in turn takes the first place with room for it: `null` if there is none. */
export function formUp(parade: Parade, comers: readonly Comer[]): (Body | null)[] {
  const { field, facing, spacing, elbowRoom } = parade;
  const places = placesIn(parade);
  const middle = middleOf(parade);
  const bodies: (Body | null)[] = [];
  for (const { width, at, rear } of comers) {
    const standing = (point: Point): Body => bodyAt({ width, depth: width, round: true }, point, facing);
    const hasRoom = (point: Point): boolean => {
      const body = standing(point);
      return (
        bodies.every((other) => !other || !within(body, other, elbowRoom)) &&
        onTable(field, body) &&
        !obstacleUnder(field, body)
      );
    };
    const behind = rear ? places.filter((point) => aheadOf(middle, point) < -spacing / 2) : [];
    const place = at ?? behind.find(hasRoom) ?? places.find(hasRoom);
    bodies.push(place ? standing(place) : null);
  }
  return bodies;
}
