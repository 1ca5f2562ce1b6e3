import type { Body } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import { crosses, underlies, type Field, type Terrain } from '../../field/terrain.ts';
import type { Formation } from './formations.ts';
import type { Settings } from './settings/index.ts';

export type Going = 'open' | 'broken' | 'difficult' | 'impassable';

const DIFFICULT = ['wood', 'marsh', 'rocks', 'ruin'];

/** C3: rough ground is difficult or broken by its kind, and a wall or a hedge is broken ground. */
export function goingOf(settings: Settings, { kind, shape, rough, impassable, cover }: Terrain): Going {
  if (impassable) return 'impassable';
  if (rough) return settings.woodsDifficult && DIFFICULT.includes(kind) ? 'difficult' : 'broken';
  return settings.wallsBroken && shape === 'wall' && cover !== 'none' ? 'broken' : 'open';
}

/** The terrain that each formation cannot enter. */
export type Barriers = Readonly<Record<Formation, readonly Terrain[]>>;

export function barriersOf(settings: Settings, { terrain }: Field): Barriers {
  const of = (...goings: Going[]): Terrain[] =>
    terrain.filter((piece) => goings.includes(goingOf(settings, piece)));
  return {
    close: of('broken', 'difficult', 'impassable'),
    loose: of('difficult', 'impassable'),
    dispersed: of('impassable'),
  };
}

/** C3: what bars a move, judged along the path of the unit's centre and under the whole unit where it ends. */
export function barrierOnWay(barriers: readonly Terrain[], from: Point, to: Body): Terrain | undefined {
  for (const piece of barriers)
    if (underlies(piece, to) || (from !== to && crosses(piece, from, to))) return piece;
  return undefined;
}
