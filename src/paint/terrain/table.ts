import type { TerrainKind } from '../../content/table.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { SceneTable, SceneTerrain } from '../../contract/scene.ts';
import { dashed, picture, SHADOW, stroke } from '../colours.ts';
import { polygon, rectangle } from '../shapes.ts';
import { whimOf } from '../whim.ts';
import { grainOf, paintGround } from './ground.ts';
import { clockwise, edgesOf, overrun, ribbon } from './outline.ts';
import { painted } from './painted.ts';
import type { Painter } from './patch.ts';
import { crops, grove, hedge, scrub, wood } from './plants.ts';
import { building, hill } from './relief.ts';
import { road } from './road.ts';
import { rocks, ruin, wall } from './stone.ts';
import { wagons } from './wagons.ts';
import { ford, marsh, pond, river } from './water.ts';

const PAINTERS: Readonly<Record<TerrainKind, Painter>> = {
  wood,
  grove,
  scrub,
  rocks,
  ruin,
  marsh,
  crops,
  river,
  ford,
  road,
  hill,
  pond,
  building,
  wall,
  hedge,
  wagons,
};

/** The wooden rail lies outside the playing surface. */
export const RAIL = 110;

/** How broad terrain is drawn when it is only a line. */
function breadthOf(kind: TerrainKind): number {
  return kind === 'wall' || kind === 'hedge' || kind === 'wagons' ? 150 : 400;
}

function clip(id: string, outline: string): Drawing {
  return draw('clipPath', { id }, draw('path', { d: outline }));
}

function paintTerrain(terrain: SceneTerrain, table: SceneTable, id: string, grain: string): Drawing {
  const { kind, shape, paint } = terrain;
  const area = shape === 'area' ? terrain.points : ribbon(terrain.points, breadthOf(kind));
  const points = clockwise(kind === 'building' ? area : overrun(area, table.width, table.depth));
  const outline = polygon(points);
  const painter: Painter = paint ? (patch) => painted(paint, patch, id) : PAINTERS[kind];
  const drawings = painter({
    points,
    outline,
    course: edgesOf(terrain.points, shape === 'area'),
    ground: table.ground,
    grain,
    whim: whimOf(outline),
    clipped: (...inside) => draw('g', { 'clip-path': `url(#${id})` }, ...inside),
  });
  return draw('g', {}, clip(id, outline), ...drawings);
}

function rail({ width, depth }: SceneTable): Drawing {
  const around = (margin: number): string =>
    rectangle(-margin, -margin, width + 2 * margin, depth + 2 * margin);
  return draw(
    'g',
    { 'stroke-linejoin': 'miter' },
    stroke(around(-25), SHADOW, 50, 0.18),
    stroke(around(RAIL / 2), '#5a3a21', RAIL),
    dashed(stroke(around(RAIL * 0.4), '#3d2513', 10, 0.6), '1400 300 500 700'),
    dashed(stroke(around(RAIL * 0.65), '#8a6039', 12, 0.7), '900 500 1900 260'),
    stroke(around(8), '#b89355', 16),
    stroke(around(RAIL - 6), '#2c1a0d', 12),
  );
}

function cloth(table: SceneTable, id: string): Drawing[] {
  const { width, depth, paint } = table;
  if (!paint) return paintGround(table, id);
  const points = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: depth },
    { x: 0, y: depth },
  ];
  const clipped = (...inside: Drawing[]): Drawing => draw('g', {}, ...inside);
  // Terrain that keeps its kind's look still lays the ground's grain over itself.
  const [patterns] = paintGround(table, id);
  return [
    patterns!,
    ...painted(paint, { points, outline: polygon(points), whim: whimOf(paint.colour), clipped }, id),
  ];
}

/** Every id in the drawing begins with `id`. */
export function paintTable(table: SceneTable, id: string): Drawing {
  const terrain = table.terrain.map((each, index) =>
    paintTerrain(each, table, `${id}-${index}`, grainOf(id)),
  );
  return picture(
    clip(id, rectangle(0, 0, table.width, table.depth)),
    draw('g', { 'clip-path': `url(#${id})` }, ...cloth(table, id), ...terrain),
    rail(table),
  );
}
