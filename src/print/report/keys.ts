import type { Drawing } from '../../contract/drawing.ts';
import type { SceneTable } from '../../contract/scene.ts';
import { gapToPoint, innerRadius, type Body } from '../../field/body.ts';
import { distance, type Point } from '../../field/point.ts';
import { FULL_TURN, polar } from '../../paint/shapes.ts';
import { best } from '../../bots/best.ts';
import { insideBy, type Frame } from './frame.ts';
import { KEY_RADIUS, keyMark, pinned, scaleBar } from './marks.ts';

export interface Keyed {
  body: Body;
  key: string;
  colour: string;
}

/** Shares of a turn from the east, in order of preference: below a piece first, and above it last. */
const SPOTS = [0.25, 0.125, 0.375, 0, 0.5, 0.875, 0.625, 0.75];
const SCALE_PIXELS = 55;

/** Each key goes beside its piece, wherever it hides least. `marks` are places to keep clear of. */
export function paintKeys(keyed: readonly Keyed[], marks: readonly Point[], frame: Frame): Drawing[] {
  const size = KEY_RADIUS * frame.pixel;
  const taken = [...marks];
  return keyed.map(({ body, key, colour }) => {
    const spots = SPOTS.map((share) => {
      let at = polar(body, share * FULL_TURN, innerRadius(body));
      while (gapToPoint(body, at) < 0.45 * size) at = polar(at, share * FULL_TURN, size / 3);
      return at;
    });
    const room = (at: Point): number =>
      Math.min(
        1.5 * size,
        insideBy(frame, at),
        ...taken.map((other) => distance(at, other) - size),
        ...keyed.map((other) => (other.body === body ? Infinity : gapToPoint(other.body, at))),
      );
    const at = best(spots, room)!;
    taken.push(at);
    return pinned(at, frame.pixel, keyMark(key, colour));
  });
}

/** A round number of the table's units, in the emptiest corner. */
export function paintScale(
  { unit }: SceneTable,
  keyed: readonly Keyed[],
  { left, top, width, height, pixel }: Frame,
): Drawing {
  const units = [1, 2, 5, 10, 20, 50].find((count) => count * unit.length >= SCALE_PIXELS * pixel) ?? 100;
  const half = (units * unit.length) / 2;
  const middles = [top + height - 22 * pixel, top + 36 * pixel].flatMap((y) =>
    [left + 24 * pixel + half, left + width - 24 * pixel - half].map((x) => ({ x, y })),
  );
  const { x, y } = best(middles, (at) =>
    Math.min(2 * half, ...keyed.map(({ body }) => gapToPoint(body, at))),
  )!;
  return pinned({ x: x - half, y }, pixel, scaleBar((2 * half) / pixel, `${units}${unit.symbol}`));
}
