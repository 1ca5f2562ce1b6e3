import type { ScenePiece } from '../../contract/scene.ts';
import { cosine, sine } from '../../field/angle.ts';
import { offsetFrom } from '../../field/body.ts';
import { travel, type Point } from '../../field/point.ts';
import { orderSpot } from '../art/order-spot.ts';
import { layOutTag, PIP_WIDTH, WIDEST_TAG, type TagForm } from '../art/tag-layout.ts';
import { clamp } from './measure.ts';

/** About its centre, in pixels from the table's corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

interface Cut {
  form: TagForm;
  widest: number;
  /** Tags shrink with their bases, down to the least that can be read. */
  zoom: number;
  width: number;
  height: number;
}

/** `x` and `y` are pixels from its piece's centre. */
export type TagPlace = Cut & Point;

export interface TagRoom {
  /** Screen pixels to one unit of table length. */
  scale: number;
  /** What tags should stay within. */
  frame: Box;
  /** Pieces that bear their names however small they are. */
  named: readonly string[];
}

/** Beside a base narrower than this on screen, a name would hide the battle. */
const NARROW_PIXELS = 44;
/** A tag so many times as wide as its base waits for a closer look. */
const DWARFING = 3;
const FULL_SIZE_PIXELS = 66;
const LEAST_ZOOM = { full: 0.85, snug: 0.78, bare: 0.66 };
/** A snug tag is no wider than its base, or than this. */
const SNUG_PIXELS = 68;
const AIR = 3;
const ORDER_PIXELS = 21;
const MOST_STRETCHES = 4;
/** Hiding words is worse than hiding figures. */
const TAG_WEIGHT = 3;
/** Degrees from straight behind, the best first. */
const DIRECTIONS = [0, 45, 315, 90, 270, 180, 135, 225];
/** In square pixels of something hidden. `ambiguous` is for a tag off to one side that lies against another base. */
const COSTS = { straying: 14, ambiguous: 130, stacked: 8, snug: 40, shortened: 50, bare: 220, unnamed: 5000 };

/** A model is as big as its longer side, and a lone figure has room round it: both can bear their names. */
function breadthOf({ body, figures }: ScenePiece): number {
  if ('men' in figures) return Math.max(body.width, body.depth);
  if (!('files' in figures) || 'array' in figures) return body.width;
  return body.round ? 1.5 * body.width : figures.picture ? Math.max(body.width, body.depth) : body.width;
}

/** The ways to write a piece's tag, each with what it costs to settle for. */
function cutsOf(piece: ScenePiece, basePixels: number, named: boolean): [Cut, number][] {
  const cut = (form: TagForm, zoom: number, cost: number, widest = WIDEST_TAG): [Cut, number] => {
    const { name, width, height } = layOutTag(piece, form, widest);
    const shortened = name !== '' && name !== piece.name;
    return [
      { form, widest, zoom, width: width * zoom + AIR, height: height * zoom + AIR },
      cost + (shortened ? COSTS.shortened : 0),
    ];
  };
  const share = basePixels / FULL_SIZE_PIXELS;
  const bare = cut('bare', clamp(share, LEAST_ZOOM.bare, 1), named ? COSTS.unnamed : COSTS.bare);
  if (basePixels < NARROW_PIXELS && !named) return bare[0].width > DWARFING * basePixels ? [] : [bare];
  const { rowWidth } = layOutTag(piece, 'bare');
  const form = rowWidth > 0 ? 'stacked' : 'line';
  const zoom = clamp(share, LEAST_ZOOM.full, 1);
  const snug = Math.max(SNUG_PIXELS, basePixels - AIR) / LEAST_ZOOM.snug;
  return [
    ...(rowWidth <= PIP_WIDTH && !piece.mark ? [cut('line', zoom, 0, WIDEST_TAG + rowWidth)] : []),
    ...(rowWidth > 0 ? [cut('stacked', zoom, COSTS.stacked)] : []),
    cut(form, LEAST_ZOOM.snug, COSTS.snug),
    cut(form, LEAST_ZOOM.snug, COSTS.snug + 1, snug),
    bare,
  ];
}

/** Upright boxes that cover a piece and its order. A slanting line takes several, to leave its corners free. */
function boxesOf(piece: ScenePiece, scale: number): Box[] {
  const { body } = piece;
  const [sin, cos] = body.round ? [0, 1] : [Math.abs(sine(body.facing)), Math.abs(cosine(body.facing))];
  const count = (ratio: number): number =>
    sin * cos === 0 ? 1 : clamp(Math.round(ratio), 1, MOST_STRETCHES);
  const [files, ranks] = [count(body.width / body.depth), count(body.depth / body.width)];
  const [across, deep] = [body.width / files, body.depth / ranks];
  const boxes = Array.from({ length: files * ranks }, (_, index): Box => {
    const { x, y } = offsetFrom(
      body,
      ((index % files) - (files - 1) / 2) * across,
      ((index % ranks) - (ranks - 1) / 2) * deep,
    );
    const [width, height] = [across * cos + deep * sin, across * sin + deep * cos];
    return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  });
  if (!piece.order) return boxes;
  const { x, y, zoom } = orderSpot(piece, scale);
  const side = ORDER_PIXELS * zoom;
  return [...boxes, { x: body.x * scale + x, y: body.y * scale + y, width: side, height: side }];
}

function shared(apart: number, first: number, second: number): number {
  return Math.max(0, Math.min(first, second, (first + second) / 2 - Math.abs(apart)));
}

export function overlap(a: Box, b: Box): number {
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** A tag laid against its own piece, on one side of it. */
function against(own: readonly Box[], centre: Point, way: Point, { width, height }: Cut): Box {
  let reach = 0;
  if (way.y === 0) {
    for (const box of own)
      if (shared(box.y - centre.y, box.height, height) > 0)
        reach = Math.max(reach, way.x * (box.x - centre.x) + (box.width + width) / 2);
    return { x: centre.x + way.x * reach, y: centre.y, width, height };
  }
  const x = centre.x + way.x * 0.4 * width;
  for (const box of own)
    if (shared(box.x - x, box.width, width) > 0)
      reach = Math.max(reach, way.y * (box.y - centre.y) + (box.height + height) / 2);
  return { x, y: centre.y + way.y * reach, width, height };
}

/**
 * Puts each tag behind its base, or wherever else it hides least, shrinking it to its marks in a crush. A single
 * figure wears tokens instead, and has none.
 */
export function placeTags(
  pieces: readonly ScenePiece[],
  { scale, frame, named }: TagRoom,
): (TagPlace | undefined)[] {
  const covers = pieces.map((piece) => boxesOf(piece, scale));
  const bases = covers.flat();
  const tags: Box[] = [];

  return pieces.map((piece, index) => {
    if ('single' in piece.figures) return undefined;
    const { body } = piece;
    const own = covers[index]!;
    const centre = { x: body.x * scale, y: body.y * scale };
    const span = Math.max(body.width, body.depth) * scale + 2 * (WIDEST_TAG + ORDER_PIXELS);
    const around = { ...centre, width: span, height: span };
    const nearBases = bases.filter((box) => overlap(box, around) > 0 && !own.includes(box));
    const nearTags = tags.filter((box) => overlap(box, around) > 0);
    const behind = Math.round(body.facing / 90) * 90 + 180;
    const singled = named.includes(piece.id) || piece.status === 'active';

    let best: { cut: Cut; box: Box; cost: number } | undefined;
    for (const [cut, price] of cutsOf(piece, breadthOf(piece) * scale, singled)) {
      for (const [rank, turn] of DIRECTIONS.entries()) {
        let cost = price + rank * COSTS.straying;
        if (best && cost >= best.cost) break;
        const box = against(own, centre, travel({ x: 0, y: 0 }, (behind + turn) % 360, 1), cut);
        cost += box.width * box.height - overlap(box, frame);
        for (const other of nearBases) cost += overlap(box, other);
        for (const other of nearTags) cost += TAG_WEIGHT * overlap(box, other);
        const halo = { ...box, width: box.width + PIP_WIDTH, height: box.height + PIP_WIDTH };
        if (turn % 180 !== 0 && nearBases.some((other) => overlap(halo, other) > 0)) cost += COSTS.ambiguous;
        if (!best || cost < best.cost) best = { cut, box, cost };
      }
    }
    if (!best) return undefined;
    const { cut, box } = best;
    // A flag alone would only repeat what the order says.
    if (piece.order && cut.form === 'bare' && layOutTag(piece, 'bare').rowWidth === 0) return undefined;
    tags.push(box);
    return { ...cut, x: box.x - centre.x, y: box.y - centre.y };
  });
}
