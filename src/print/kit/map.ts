import { INK, inked, placed, rectangle, stroke, transformed } from '../../contract/art/pigments.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Scene, ScenePiece, SceneTable, SceneTerrain } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { paintScene } from '../../paint/scene.ts';
import { line, oval, polygon } from '../../paint/shapes.ts';
import type { Size } from '../options.ts';
import { rounded } from '../page.ts';
import { written } from '../typeset/lines.ts';

/** Where a side may deploy. */
export interface Zone {
  colour: string;
  points: readonly Point[];
}

/** Room for the numbers along the edges. */
const BORDER = 70;
const MOST_SQUARES = 12;
const TAG = 22;

/** The side of a square of the grid, in the table's unit: inches go by sixes, and the rest by tens. */
export function squareOf({ width, depth, unit }: SceneTable): number {
  const steps = unit.symbol === '″' ? [1, 3, 6, 12, 24, 48] : [1, 5, 10, 20, 50, 100];
  const longest = Math.max(width, depth) / unit.length;
  return steps.find((step) => longest / step <= MOST_SQUARES) ?? Math.ceil(longest / MOST_SQUARES);
}

/** A, B … Z, AA, AB. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function middleOf({ points, shape }: SceneTerrain): Point {
  if (shape === 'wall' && points.length > 2) return points[Math.floor(points.length / 2)]!;
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Outlines alone, with a notch at each piece's front. `pen` is a tenth of a millimetre on paper. */
function sketch({ table, objectives, pieces, sides }: Scene, pen: number): Drawing[] {
  const terrain = table.terrain.map(({ shape, points }) =>
    shape === 'wall' ? stroke(line(...points), INK, 7 * pen) : inked(polygon(points), '#fff', 2 * pen),
  );
  const bases = pieces.map(({ side, body: { x, y, facing, width, depth, round } }) => {
    const colour = sides.find(({ id }) => id === side)?.colour ?? INK;
    const outline = round
      ? oval({ x: 0, y: 0 }, width / 2)
      : `${rectangle({ x: -width / 2, y: -depth / 2, width, height: depth })}M${-width / 6} ${-depth / 2}l${width / 6} ${-width / 6}l${width / 6} ${width / 6}`;
    return transformed(`translate(${x} ${y}) rotate(${facing})`, inked(outline, '#fff', 3 * pen, colour));
  });
  const frame = stroke(rectangle({ x: 0, y: 0, width: table.width, height: table.depth }), INK, 4 * pen);
  return [
    ...terrain,
    ...objectives.map((each) => stroke(oval(each, each.radius), INK, pen)),
    ...bases,
    frame,
  ];
}

function grid(table: SceneTable, scale: number): Drawing[] {
  const square = squareOf(table);
  const marksTo = (length: number): { at: number; text: string }[] =>
    Array.from({ length: Math.floor(length / table.unit.length / square + 0.001) + 1 }, (_, index) => ({
      at: rounded(index * square * table.unit.length * scale),
      text: String(index * square),
    }));
  const [across, down] = [marksTo(table.width), marksTo(table.depth)];
  const lines = [
    ...across.map(({ at }) => `M${at} 0V${rounded(table.depth * scale)}`),
    ...down.map(({ at }) => `M0 ${at}H${rounded(table.width * scale)}`),
  ];
  return [
    draw('path', { d: lines.join(''), fill: 'none', stroke: INK, 'stroke-width': 1, 'stroke-opacity': 0.4 }),
    ...across.map(({ at, text }) => written([{ text }], at, -28, 28, 'middle')),
    ...down.map(({ at, text }) => written([{ text }], -26, at + 8, 28, 'end')),
  ];
}

const TAGS = {
  terrain: rectangle({ x: -TAG + 3, y: -TAG + 3, width: 2 * TAG - 6, height: 2 * TAG - 6 }),
  objective: `M0 ${-TAG - 6}L${TAG + 6} 0L0 ${TAG + 6}L${-TAG - 6} 0Z`,
  piece: oval({ x: 0, y: 0 }, TAG),
};

/** The pieces that get a number, side by side. The figures of one unit share that of the first. */
export function numberedPieces({ sides, pieces }: Scene): ScenePiece[] {
  return sides.flatMap(({ id }) => pieces.filter(({ side, unit }) => side === id && (unit?.first ?? true)));
}

/** Terrain and then objectives are lettered, and pieces numbered, as the key lists them. */
function tags(scene: Scene, scale: number): Drawing[] {
  const { table, objectives, pieces, sides } = scene;
  // A tag would hide a single figure whole.
  const taken: Point[] = pieces
    .filter(({ figures }) => 'single' in figures)
    .map(({ body }) => ({ x: body.x * scale, y: body.y * scale }));
  function tag(kind: keyof typeof TAGS, text: string, { x, y }: Point, lift: number, colour = INK): Drawing {
    // The first of a few places nearby that no other tag has, nor any figure.
    const places = [
      [0, -lift],
      [0, lift],
      [Math.max(Math.abs(lift), 2.2 * TAG), 0],
      [-Math.max(Math.abs(lift), 2.2 * TAG), 0],
      [2.2 * TAG, -lift],
      [-2.2 * TAG, -lift],
      [0, -lift - 2.2 * TAG],
    ].map(([right, down]) => ({ x: rounded(x * scale + right!), y: rounded(y * scale + down!) }));
    const isFree = (place: Point): boolean =>
      taken.every((other) => Math.max(Math.abs(other.x - place.x), Math.abs(other.y - place.y)) >= 1.8 * TAG);
    const place = places.find(isFree) ?? places[0]!;
    taken.push(place);
    return placed(
      place.x,
      place.y,
      inked(TAGS[kind], '#fff', 3, colour),
      written([{ text, bold: true }], 0, 9, 28, 'middle'),
    );
  }
  return [
    ...numberedPieces(scene).map(({ side, body }, index) => {
      const { colour } = sides.find(({ id }) => id === side)!;
      const lift = (body.depth / 2) * scale + TAG + (body.round ? 14 : 0);
      return tag('piece', String(index + 1), body, body.y < table.depth / 2 ? -lift : lift, colour);
    }),
    ...objectives.map((each, index) =>
      tag('objective', letterOf(table.terrain.length + index), each, -2 * TAG),
    ),
    ...table.terrain.map((each, index) => tag('terrain', letterOf(index), middleOf(each), 0)),
  ];
}

/** The table as it is set up, with a grid to measure by, as large as fits in `room`. */
export function mapPicture(
  scene: Scene,
  zones: readonly Zone[],
  room: Size,
  inkSaving: boolean,
): Size & { drawing: Drawing } {
  const { table } = scene;
  const scale = Math.min(
    (room.width - 1.5 * BORDER) / table.width,
    (room.height - 1.5 * BORDER) / table.depth,
  );
  const pen = rounded(1 / scale);
  // The painting's own frame is dropped, since the map has a wider one.
  const painting = inkSaving ? sketch(scene, pen) : paintScene(scene, 'map').children;
  const outlines = zones.map(({ colour, points }) =>
    draw('path', {
      d: polygon(points),
      fill: 'none',
      stroke: colour,
      'stroke-width': 4 * pen,
      'stroke-dasharray': `${16 * pen} ${10 * pen}`,
    }),
  );
  const left = rounded((room.width - table.width * scale + BORDER / 2) / 2);
  const ground = draw('g', { transform: `scale(${scale.toPrecision(6)})` }, ...painting, ...outlines);
  const drawing = placed(left, BORDER, ground, ...grid(table, scale), ...tags(scene, scale));
  return { drawing, width: room.width, height: Math.floor(table.depth * scale + 1.5 * BORDER) };
}
