import type { ScenePiece } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { widthOf } from '../art/tag-layout.ts';
import { tokenRow } from '../art/token-row.ts';
import { clamp } from './measure.ts';
import { overlap, type Box, type TagRoom } from './tags.ts';

/** On bases this wide on screen there is room for every name. */
const ROOMY_PIXELS = 72;
const HEIGHT = 15;
/** A name is written a little larger than on a tag, and has an outline. */
const STRETCH = 1.1;
const AIR = 4;
/** Hiding words is worse than hiding figures. */
const NAME_WEIGHT = 4;
/** In square pixels of something hidden, for each step away from the best place. */
const STRAYING = 25;

/**
 * Where single figures' names are centred, in pixels from each one's centre: under it, or on whichever side hides
 * least. Those that are spoken of choose first.
 */
export function placeNames(
  pieces: readonly ScenePiece[],
  { scale, frame, named }: TagRoom,
): Map<string, Point> {
  const baseOf = ({ body }: ScenePiece): Box => ({
    x: body.x * scale,
    y: body.y * scale,
    width: body.width * scale,
    height: body.width * scale,
  });
  const singles = pieces.filter(({ figures }) => 'single' in figures);
  const bases = singles.map(baseOf);
  const places = new Map<string, Point>();
  const written: Box[] = [];
  for (const piece of [
    ...singles.filter(({ id }) => named.includes(id)),
    ...singles.filter(({ id, body }) => !named.includes(id) && body.width * scale >= ROOMY_PIXELS),
  ]) {
    const base = baseOf(piece);
    const radius = base.width / 2;
    const width = widthOf(piece.name) * STRETCH + AIR;
    const aside = radius + AIR + width / 2;
    const room = Math.max(0, (frame.width - width) / 2);
    const inward = clamp(base.x, frame.x - room, frame.x + room) - base.x;
    const spots = [
      { x: inward, y: (piece.tokens?.length ? tokenRow(radius).foot : radius + AIR / 2) + HEIGHT / 2 },
      // A figure stands taller than its base.
      { x: inward, y: -1.6 * radius - HEIGHT / 2 },
      { x: aside, y: 0 },
      { x: -aside, y: 0 },
    ].map((spot, rank) => {
      const box = { x: base.x + spot.x, y: base.y + spot.y, width, height: HEIGHT };
      let cost = rank * STRAYING + NAME_WEIGHT * (width * HEIGHT - overlap(box, frame));
      for (const other of bases) cost += overlap(box, other);
      for (const other of written) cost += NAME_WEIGHT * overlap(box, other);
      return { spot, box, cost };
    });
    const { spot, box } = spots.reduce((best, next) => (next.cost < best.cost ? next : best));
    written.push(box);
    places.set(piece.id, spot);
  }
  return places;
}
