import { standings } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { gapToPoint } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import { enemyOf, profileOf, seatOf, type Content, type Profile } from './pack/content.ts';
import type { Results } from './questions.ts';
import type { Board } from './state.ts';

export function bandSize(content: Content, side: string): number {
  return content.musters[seatOf(content, side)].recruits.length;
}

/** Summoned figures count neither for a band's strength nor for the score. */
export function figuresLost(board: Board, side: string): number {
  let lost = 0;
  for (const { owner, summoned } of board.lost) if (owner === side && !summoned) lost++;
  return lost;
}

/** W8: how many figures a band can lose before it breaks, the last included. */
function breakingPoint(content: Content, side: string): number {
  return Math.ceil((bandSize(content, side) * content.settings.breakPercent) / 100);
}

/** W8: the only side with a figure within Short of an objective holds it. */
export function holderOf(content: Content, board: Board, objective: Point): string | null {
  let holder: string | null = null;
  for (const figure of board.figures) {
    if (figure.side === holder || gapToPoint(figure, objective) > content.reach.objective) continue;
    if (holder !== null) return null;
    holder = figure.side;
  }
  return holder;
}

/** W8: the cost of the enemies removed, and the objectives held. */
export function scoreOf(content: Content, board: Board, side: string): number {
  let score = 0;
  for (const lost of board.lost)
    if (lost.owner !== side && !lost.summoned) score += profileOf(content, lost).cost;
  for (const objective of content.objectives)
    if (holderOf(content, board, objective) === side) score += content.settings.objectiveScore;
  return score;
}

function result<Reason extends keyof Results>(
  winner: string | null,
  reason: Reason,
  about: Results[Reason],
): Result {
  return { winner, reason, rule: 'W8', about };
}

export function resultOnPoints(content: Content, board: Board): Result {
  const { leader, high, low } = standings((seat) => scoreOf(content, board, content.sides[seat]));
  if (leader === null) return result(null, 'level', { score: high });
  return result(content.sides[leader], 'score', { more: high, fewer: low });
}

export function isVital({ settings }: Content, profile: Profile): boolean {
  return settings.vital === 'casters' ? profile.level > 0 : settings.vital === 'leaders' && profile.leader;
}

/** W8: the result, if a band has broken or has lost the last of its vital figures. */
export function defeatOf(content: Content, board: Board, side: string): Result | null {
  const { name } = content.scenario.sides[seatOf(content, side)]!;
  const winner = enemyOf(content, side);
  const lost = figuresLost(board, side);
  if (lost >= breakingPoint(content, side))
    return result(winner, 'broken', { side: name, lost, figures: bandSize(content, side) });
  const { vital } = content.settings;
  if (vital === 'nobody') return null;
  const needed = (figure: { owner: string; profile: number }): boolean =>
    figure.owner === side && isVital(content, profileOf(content, figure));
  return board.lost.some(needed) && !board.figures.some(needed)
    ? result(winner, 'vital', { side: name, vital })
    : null;
}
