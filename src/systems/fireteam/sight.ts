import type { Body } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { squaredToSegment } from '../../field/segment.ts';
import { coverOf, sightBlocker, type Cover } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Board } from './state.ts';

/** F2, F4: from centre to centre. Figures never block sight; darkness does, even from within. */
export function sees({ ground }: Content, { darkness }: Board, from: Point, to: Point): boolean {
  for (const { x, y, radius } of darkness)
    if (squaredToSegment(x, y, from.x, from.y, to.x, to.y) < radius * radius) return false;
  return !sightBlocker(ground.screens, from, to);
}

/** F2. */
export function coverFrom({ ground, settings }: Content, target: Body, attacker: Point): Cover {
  return coverOf(ground.covers, target, attacker, settings.wallReach * INCH);
}
