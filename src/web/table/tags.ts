import type { ScenePiece } from '../../contract/scene.ts';
import { corners, type Body } from '../../field/body.ts';
import { travel, type Point } from '../../field/point.ts';
import type { Camera } from './camera.ts';
import { clamp } from './measure.ts';

interface Box extends Point {
  width: number;
  height: number;
}

export interface TagPlace {
  /** From the piece's centre, in pixels. */
  offset: Point;
  compact: boolean;
  /** Tags shrink with their bases, down to the least that can be read. */
  zoom: number;
  width: number;
  height: number;
}

/** About what a `PieceTag` measures, with a little air. */
const TAG = { margins: 26, pip: 20, letter: 5.5, longestName: 112, height: 34, compactHeight: 20 };
/** Beside a base narrower than this on screen, a full tag would hide the battle. */
const NARROW_PIXELS = 44;
/** Pieces with a mark stand in lines, where a tag wider than its base would cover the next. */
const NARROW_IN_LINE_PIXELS = 96;
const FULL_SIZE_PIXELS = 66;
const LEAST_ZOOM = { full: 0.85, snug: 0.76, compact: 0.66 };
/** Degrees from straight behind, the best first. */
const DIRECTIONS = [0, 45, 315, 90, 270, 180, 135, 225];
const STRAYING_COST = 12;
/** For a tag at a corner, where it lies as near another base as its own. */
const AMBIGUITY_COST = 400;
const COMPACT_COST = 500;
const BASE_WEIGHT = 3;

function sizeOf(
  { name, pips, mark = '' }: ScenePiece,
  compact: boolean,
  basePixels: number,
): Omit<TagPlace, 'offset'> {
  const zoom = clamp(basePixels / FULL_SIZE_PIXELS, LEAST_ZOOM[compact ? 'compact' : 'full'], 1);
  const marks = pips.filter(({ count }) => count > 0).length * TAG.pip + mark.length * TAG.letter;
  const width =
    TAG.margins + Math.max(marks, compact ? 0 : Math.min(TAG.longestName, name.length * TAG.letter));
  return { compact, zoom, width: width * zoom, height: (compact ? TAG.compactHeight : TAG.height) * zoom };
}

/** No wider than its base if it can still be read, so that each unit of a line has its own tag behind it. */
function snug(size: Omit<TagPlace, 'offset'>, basePixels: number): Omit<TagPlace, 'offset'> {
  const shrink = clamp(basePixels / size.width, LEAST_ZOOM.snug / size.zoom, 1);
  return { ...size, zoom: size.zoom * shrink, width: size.width * shrink, height: size.height * shrink };
}

/** A model is as big as its longer side, and a lone figure has room round it: both can bear their names. */
function breadthOf({ body, figures }: ScenePiece): number {
  if (!('files' in figures) || 'array' in figures) return body.width;
  return body.round ? 1.5 * body.width : figures.picture ? Math.max(body.width, body.depth) : body.width;
}

function boxOf(body: Body, { x, y, scale }: Camera): Box {
  const points = corners(body);
  const span = (values: number[]): number => (Math.max(...values) - Math.min(...values)) * scale;
  const width = span(points.map((point) => point.x));
  return {
    x: x + body.x * scale,
    y: y + body.y * scale,
    width,
    height: span(points.map((point) => point.y)),
  };
}

function overlap(a: Box, b: Box): number {
  const shared = (apart: number, first: number, second: number): number =>
    Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(apart)));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** Puts each tag behind its base, or wherever else it hides least, shrinking it to its pips in a crush. */
export function placeTags(pieces: readonly ScenePiece[], camera: Camera, inspected?: string): TagPlace[] {
  const bases = pieces.map(({ body }) => boxOf(body, camera));
  const screen = { x: camera.width / 2, y: camera.height / 2, width: camera.width, height: camera.height };
  const placed: Box[] = [];
  const cost = (box: Box): number =>
    bases.reduce((sum, base) => sum + BASE_WEIGHT * overlap(box, base), 0) +
    placed.reduce((sum, tag) => sum + BASE_WEIGHT * overlap(box, tag), 0) +
    BASE_WEIGHT * (box.width * box.height - overlap(box, screen));

  return pieces.map((piece, index) => {
    const { body } = piece;
    const base = bases[index]!;
    const behind = Math.round(body.facing / 90) * 90 + 180;
    const pixels = breadthOf(piece) * camera.scale;
    const singled = piece.id === inspected || piece.status === 'active';
    const narrow = pixels < (piece.mark && !singled ? NARROW_IN_LINE_PIXELS : NARROW_PIXELS);
    const sizes = (narrow ? [true] : [false, true]).map((compact) => sizeOf(piece, compact, pixels));
    const inLine = bases.some(
      (other) => other !== base && overlap({ ...base, width: base.width + TAG.pip }, other) > 0,
    );
    if (inLine && !narrow) sizes[0] = snug(sizes[0]!, pixels);
    const candidates = sizes.flatMap((size) =>
      DIRECTIONS.map((turn, rank) => {
        const way = travel({ x: 0, y: 0 }, (behind + turn) % 360, 1);
        const share = way.x !== 0 && way.y !== 0 ? 0.5 : 1;
        const offset = {
          x: (way.x * share * (base.width + size.width)) / 2,
          y: (way.y * (base.height + size.height)) / 2,
        };
        const box = { ...size, x: base.x + offset.x, y: base.y + offset.y };
        const { compact } = size;
        const halo = { ...box, height: box.height + TAG.compactHeight };
        const shared = share < 1 && bases.some((other) => other !== base && overlap(halo, other) > 0);
        return {
          offset,
          box,
          cost:
            cost(box) + rank * STRAYING_COST + (compact ? COMPACT_COST : 0) + (shared ? AMBIGUITY_COST : 0),
        };
      }),
    );
    const { offset, box } = candidates.reduce((best, next) => (next.cost < best.cost ? next : best));
    placed.push(box);
    return { ...box, offset };
  });
}
