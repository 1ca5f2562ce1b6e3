import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { otherSeat } from '../../engine/seats.ts';
import { compass, type Degrees } from '../../field/angle.ts';
import { bodyAt, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { bearing, type Point, type Pose } from '../../field/point.ts';
import { contains } from '../../field/polygon.ts';
import { holds, obstacleUnder, onTable, type Field } from '../../field/terrain.ts';
import { centimetres, type Content, type Profile } from './pack/content.ts';
import { footprintOf, openingFormation } from './formations.ts';
import { refuse } from './refusals.ts';

/** Places are tried on a grid of so many lines each way. */
const GRID = 14;

function toEdge({ width, depth }: Field, { x, y }: Point, edge: Degrees): Length {
  return [y, width - x, depth - y, x][edge / 90]!;
}

function bodyIn({ kind: { entry }, posting }: Profile, lair: Pose): Body {
  return bodyAt(footprintOf(entry, openingFormation(entry, posting), entry.bases), lair, lair.facing);
}

/** B11: why a unit cannot wait there. */
export function lairRefusal(content: Content, profile: Profile, lair: Pose): Refusal | null {
  const { field, settings, zones, homes } = content;
  const { seat, posting, id: piece } = profile;
  const body = bodyIn(profile, lair);
  if (!onTable(field, body)) return refuse('offTable', 'B11', { piece });
  if (obstacleUnder(field, body)) return refuse('impassable', 'B11', { piece });
  const theirs = zones[otherSeat(seat)];
  if (theirs && contains(theirs, lair)) return refuse('enemyZone', 'B11', { piece });
  const isNear = (turn: Degrees): boolean =>
    toEdge(field, lair, compass(homes[seat]! + turn)) <= centimetres(settings.edgeDepth);
  const fits =
    posting.arrives === 'ambush'
      ? field.terrain.some((ground) => ground.cover !== 'none' && holds(ground, lair))
      : posting.arrives === 'flank'
        ? isNear(90) || isNear(-90)
        : isNear(0);
  return fits
    ? null
    : refuse('badLair', 'B11', { piece, about: { arrival: posting.arrives!, depth: settings.edgeDepth } });
}

const KNOWN = new WeakMap<Profile, Placement[]>();

/** Places where a unit could be waiting, found from the table alone. There is always at least one. */
export function likelyLairs(content: Content, profile: Profile): readonly Placement[] {
  let lairs = KNOWN.get(profile);
  if (lairs) return lairs;
  const { width, depth } = content.field;
  const middle = { x: width >> 1, y: depth >> 1 };
  lairs = Array.from({ length: GRID * GRID }, (_, cell) => {
    const at = {
      x: Math.round((((cell % GRID) + 1) * width) / (GRID + 1)),
      y: Math.round(((Math.floor(cell / GRID) + 1) * depth) / (GRID + 1)),
    };
    return { piece: profile.id, ...at, facing: bearing(at, middle) };
  }).filter((lair) => !lairRefusal(content, profile, lair));
  if (lairs.length === 0) lairs.push({ piece: profile.id, ...middle, facing: 0 });
  KNOWN.set(profile, lairs);
  return lairs;
}
