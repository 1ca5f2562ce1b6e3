import type { Body } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { squaredToSegment } from '../../field/segment.ts';
import { coverOf, sightBlocker, type Cover } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Board, Figure } from './state.ts';

/** Whether two round bases are within a length of each other, edge to edge. */
export function near(a: Body, b: Body, length: Length): boolean {
  const reach = length + (a.width + b.width) / 2 + 0.5;
  return squaredBetween(a, b) <= reach * reach;
}

export function squaredBetween(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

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

/** F2: an enemy that a figure is in melee with. */
export function opponentOf(content: Content, { units }: Board, figure: Figure): Figure | undefined {
  const { seat } = content.profiles[figure.slot]!;
  for (const unit of units) {
    if (unit.seat === seat) continue;
    const reach = content.meleeReach + (figure.width + unit.figures[0]!.width) / 2 + 0.5;
    for (const enemy of unit.figures) if (squaredBetween(figure, enemy) <= reach * reach) return enemy;
  }
  return undefined;
}
