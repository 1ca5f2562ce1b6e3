import type { Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { squaredBetween } from '../../field/range.ts';
import type { Content } from './pack/content.ts';
import type { Board, Figure } from './state.ts';

/** Whether two round bases are within a length of each other, edge to edge. */
export function near(a: Body, b: Body, length: Length): boolean {
  const reach = length + (a.width + b.width) / 2 + 0.5;
  return squaredBetween(a, b) <= reach * reach;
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
