import type { Result } from '../../../engine/rules.ts';
import { gapToPoint } from '../../../field/body.ts';
import { inches } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Text } from '../../../text/language.ts';
import { enemyOf, profileOf, type Content } from '../pack/content.ts';
import { findUnit, type Board, type Prize, type Umpire, type Unit } from '../state.ts';

// A rehearsal shares the prize with the true board, so it is replaced and never changed in place.

export function prizeAtStart({ scenario, objectives }: Content): Prize | undefined {
  const at = objectives[scenario.objectives.findIndex(({ role }) => role === 'prize')];
  return at && { x: at.x, y: at.y, bearer: null };
}

/** A raid has a prize, which only a raider bears, and no other battle has one. */
export function prizeFits({ scenario: { raiders }, profiles }: Content, { prize }: Board): boolean {
  if (!prize || raiders === undefined) return !prize && raiders === undefined;
  return prize.bearer === null || profiles.some(({ id, side }) => id === prize.bearer && side === raiders);
}

export function prizeName({ scenario }: Content): Text {
  return scenario.objectives.find(({ role }) => role === 'prize')!.name;
}

export function exitsOf({ scenario, objectives }: Content): Point[] {
  return objectives.filter((_, index) => scenario.objectives[index]!.role === 'exit');
}

export function bearerOf(board: Board): Unit | undefined {
  return findUnit(board, board.prize?.bearer ?? null);
}

/** A32: the prize goes where its bearer goes of its own will. */
export function carryPrize(board: Board): void {
  const bearer = bearerOf(board);
  if (bearer) board.prize = { x: bearer.x, y: bearer.y, bearer: bearer.id };
}

export function reachesPrize({ settings }: Content, unit: Unit, prize: Point): boolean {
  return gapToPoint(unit, prize) <= inches(settings.prizeReach);
}

/** A32: a raider takes up the prize if it has it within reach, and no guard has. */
export function mayTakeUp(content: Content, { prize, units }: Board, unit: Unit): boolean {
  if (prize?.bearer !== null || unit.side !== content.scenario.raiders) return false;
  return (
    reachesPrize(content, unit, prize) &&
    !units.some((other) => other.side !== unit.side && reachesPrize(content, other, prize))
  );
}

export function isAtExit(content: Content, unit: Unit): boolean {
  return exitsOf(content).some((exit) => gapToPoint(unit, exit) <= inches(content.settings.objectiveRadius));
}

/** A32: after the active unit has done something. It returns whether the raid is won. */
export function tendPrize(umpire: Umpire, unit: Unit): boolean {
  const { content } = umpire;
  const { board } = umpire.state;
  const { x, y, bearer: id } = board.prize!;
  const bearer = bearerOf(board);
  if (id !== null && (bearer?.x !== x || bearer.y !== y)) {
    board.prize = { x, y, bearer: null };
    umpire.tell({ type: 'dropsPrize', unit: id });
  } else if (unit.status !== 'done' && board.units.includes(unit) && mayTakeUp(content, board, unit)) {
    board.prize = { x: unit.x, y: unit.y, bearer: unit.id };
    board.active!.movesLeft = 0;
    umpire.tell({ type: 'takesPrize', unit: unit.id });
  }
  if (board.prize!.bearer !== unit.id || !isAtExit(content, unit)) return false;
  const about = { unit: profileOf(content, unit).name, prize: prizeName(content) };
  board.active = null;
  umpire.finish({ winner: unit.side, reason: 'carriedOff', rule: 'A32', about });
  return true;
}

/** A32: the raiders lose if the last turn ends first. */
export function raidFoiled(content: Content): Result {
  const winner = enemyOf(content, content.scenario.raiders!);
  return { winner, reason: 'foiled', rule: 'A32', about: { prize: prizeName(content) } };
}
