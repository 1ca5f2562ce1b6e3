import { pointOf } from '../../content/table.ts';
import { bodyAt, offsetFrom, within, type Body } from '../../field/body.ts';
import { CENTIMETRE, type Length } from '../../field/length.ts';
import { whole, type Point } from '../../field/point.ts';
import { boundsOf, contains, type Polygon } from '../../field/polygon.ts';
import { obstacleUnder, onTable, type Field } from '../../field/terrain.ts';
import type { Army, BandMember, WarbandPack } from './pack.ts';

export interface Recruit extends Omit<BandMember, 'count'> {
  /** Among those of its profile in its band, from 1. */
  number: number;
  /** `null` if the zone has no room for it, which `check` refuses. */
  body: Body | null;
}

/** A band as it stands at the start. */
export interface Muster {
  zone: Polygon;
  recruits: readonly Recruit[];
}

const SPACING: Length = 2 * CENTIMETRE;
const ELBOW_ROOM: Length = CENTIMETRE;

/** A rank is this many times wider than the band is deep. */
const WIDTH_TO_DEPTH = 3;

/** The places in a zone, from its middle outward. They turn with the army, so that mirrored zones fill alike. */
function placesIn(zone: Polygon, facing: number): Point[] {
  const { left, top, right, bottom } = boundsOf(zone);
  const middle = { x: whole((left + right) / 2), y: whole((top + bottom) / 2), facing };
  const reach = Math.ceil(Math.max(right - left, bottom - top) / 2 / SPACING);
  const places: { point: Point; remoteness: number }[] = [];
  for (let ahead = reach; ahead >= -reach; ahead--) {
    for (let across = -reach; across <= reach; across++) {
      const point = offsetFrom(middle, across * SPACING, ahead * SPACING);
      if (contains(zone, point))
        places.push({ point, remoteness: Math.abs(across) + WIDTH_TO_DEPTH * Math.abs(ahead) });
    }
  }
  return places.sort((a, b) => a.remoteness - b.remoteness).map(({ point }) => point);
}

export function musterOf(pack: WarbandPack, field: Field, army: Army): Muster {
  const zone = army.zone.map((spot) => pointOf(spot, CENTIMETRE));
  const places = placesIn(zone, army.facing);
  const recruits: Recruit[] = [];
  const hasRoom = (body: Body): boolean =>
    recruits.every((other) => !other.body || !within(body, other.body, ELBOW_ROOM)) &&
    onTable(field, body) &&
    !obstacleUnder(field, body);

  for (const { count, ...member } of pack.bands[army.band]!.figures) {
    const width = whole(pack.figures[member.figure]!.base * CENTIMETRE);
    const standing = (point: Point): Body => bodyAt({ width, depth: width, round: true }, point, army.facing);
    for (let copy = 0; copy < count; copy++) {
      const spot = army.at[recruits.length];
      const place = spot ? pointOf(spot, CENTIMETRE) : places.find((point) => hasRoom(standing(point)));
      const number = 1 + recruits.filter(({ figure }) => figure === member.figure).length;
      recruits.push({ ...member, number, body: place ? standing(place) : null });
    }
  }
  return { zone, recruits };
}
