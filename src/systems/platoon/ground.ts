import { inches, type Length } from '../../field/length.ts';
import { terrainNear } from '../../field/nearby.ts';
import { distance, toward, type Point } from '../../field/point.ts';
import { distanceToSegment } from '../../field/segment.ts';
import { crosses, holds, makeTerrain, type Field, type Terrain } from '../../field/terrain.ts';
import type { Settings } from './settings/index.ts';

export type Drive = 'foot' | 'tracked' | 'wheeled';

/** The table, sorted once by what each rule looks for. */
export interface Ground {
  /** Every piece, with the traits that it has in this game. */
  field: Field;
  /** Only what is impassable to each. */
  barriers: Readonly<Record<Drive, Field>>;
  screens: Field;
  covers: Field;
  roads: readonly Terrain[];
}

/** As a road that is only a line is drawn. */
const HALF_A_ROAD: Length = 200;
const PACE: Length = inches(1.5);

function isRoad({ kind }: Terrain): boolean {
  return kind === 'road' || kind === 'ford';
}

/** P4: a wall or a hedge is rough ground to cross, and so is a building that men may enter. */
function inPlay(piece: Terrain, settings: Settings): Terrain {
  if (piece.kind === 'building' && settings.occupyBuildings)
    return makeTerrain({ ...piece, impassable: false, rough: true, cover: 'heavy' });
  return piece.kind === 'wall' || piece.kind === 'hedge' ? makeTerrain({ ...piece, rough: true }) : piece;
}

/** P4. */
function bars(piece: Terrain, drive: Drive): boolean {
  if (piece.impassable || drive === 'foot') return piece.impassable;
  return drive === 'wheeled' ? piece.rough || piece.kind === 'building' : piece.kind === 'building';
}

export function groundOf(table: Field, settings: Settings): Ground {
  const terrain = table.terrain.map((piece) => inPlay(piece, settings));
  const only = (pieces: Terrain[]): Field => ({ width: table.width, depth: table.depth, terrain: pieces });
  const barriersTo = (drive: Drive): Field =>
    only(
      terrain
        .filter((piece) => bars(piece, drive))
        .map((piece) => makeTerrain({ ...piece, impassable: true })),
    );
  return {
    field: only(terrain),
    barriers: { foot: barriersTo('foot'), tracked: barriersTo('tracked'), wheeled: barriersTo('wheeled') },
    screens: only(terrain.filter((piece) => piece.blocksSight)),
    covers: only(terrain.filter((piece) => piece.cover !== 'none')),
    roads: terrain.filter(isRoad),
  };
}

function isOnRoad({ roads }: Ground, point: Point): boolean {
  for (const road of roads) {
    if (holds(road, point)) return true;
    const { shape, points } = road;
    if (
      shape === 'wall' &&
      points.some((to, index) => distanceToSegment(point, points[index - 1] ?? to, to) <= HALF_A_ROAD)
    )
      return true;
  }
  return false;
}

/** P4: whether a unit's centre is on a road for the whole of a move. */
export function keepsToRoad(ground: Ground, start: Point, path: readonly Point[]): boolean {
  if (!isOnRoad(ground, start)) return false;
  return path.every((to, leg) => {
    const from = path[leg - 1] ?? start;
    for (let along = distance(from, to); along > 0; along -= PACE)
      if (!isOnRoad(ground, toward(from, to, along))) return false;
    return true;
  });
}

/** P4: whether a unit's centre is in rough ground at any point of a move. */
export function meetsRough({ field }: Ground, start: Point, path: readonly Point[]): boolean {
  let from = start;
  for (const to of path) {
    for (const piece of terrainNear(field, from, to, 0))
      if (piece.rough && (crosses(piece, from, to) || holds(piece, from))) return true;
    from = to;
  }
  return false;
}
