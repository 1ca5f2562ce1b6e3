import { bearingOf, compass, cosine, sine, turnBetween, type Degrees } from './angle.ts';
import { bodyAt, rightOf, type Body } from './body.ts';
import type { Length } from './length.ts';
import { whole, type Point } from './point.ts';

const RADIANS = Math.PI / 180;
/** A wheel is tried at intervals of this much, which no base is thin enough to slip between. */
const INTERVAL: Degrees = 5;

/** The front corner that a wheel pivots on, unrounded. A turn is positive to the right. */
function pivotOf({ x, y, facing, width, depth }: Body, turn: Degrees): Point {
  const right = turn < 0 ? -width / 2 : width / 2;
  return {
    x: x + right * cosine(facing) + (depth / 2) * sine(facing),
    y: y + right * sine(facing) - (depth / 2) * cosine(facing),
  };
}

/** A rectangle after wheeling forward: its inner front corner stays where it is. */
export function wheel(body: Body, turn: Degrees): Body {
  const facing = compass(body.facing + turn);
  const before = pivotOf(body, turn);
  const after = pivotOf(bodyAt(body, body, facing), turn);
  return bodyAt(
    body,
    { x: body.x + whole(before.x - after.x), y: body.y + whole(before.y - after.y) },
    facing,
  );
}

/** What a wheel takes from a move: the path of the outer front corner. */
export function wheelCost(frontage: Length, turn: Degrees): Length {
  return Math.ceil(frontage * Math.abs(turn) * RADIANS);
}

/** As much of a turn as a length pays for. */
export function wheelWithin(frontage: Length, turn: Degrees, length: Length): Degrees {
  const most = Math.max(0, Math.floor(length / (frontage * RADIANS)));
  return Math.max(-most, Math.min(most, turn)) + 0;
}

/** The wheel that leaves a point straight ahead of the centre; nothing if the point is too near the pivot. */
export function wheelToward(body: Body, point: Point): Degrees | undefined {
  const side = rightOf(body, point) < 0 ? -1 : 1;
  const pivot = pivotOf(body, side);
  const [dx, dy, half] = [point.x - pivot.x, point.y - pivot.y, body.width / 2];
  const squared = dx * dx + dy * dy - half * half;
  if (squared <= 0) return undefined;
  const turn = turnBetween(body.facing, bearingOf(dx, dy) + side * bearingOf(half, -Math.sqrt(squared)));
  // Past a half turn, the shorter way round is about the other corner.
  if (turn * side >= 0) return turn;
  return Math.abs(turn) > 90 ? turn + side * 360 : 0;
}

/** As much of a wheel as can be made before the body comes to a place where it is `barred`. */
export function clearWheel(body: Body, turn: Degrees, barred: (body: Body) => boolean): Degrees {
  const [side, full] = [Math.sign(turn), Math.abs(turn)];
  let made = 0;
  for (let stride = INTERVAL; made < full;) {
    const next = Math.min(full, made + stride);
    if (!barred(wheel(body, side * next))) made = next;
    else if (stride === 1) break;
    else stride = 1;
  }
  return side * made + 0;
}
