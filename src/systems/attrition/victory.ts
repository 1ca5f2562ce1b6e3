import { gapToPoint } from '../../field/body.ts';
import { inches } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Result } from '../../engine/rules.ts';
import { drawCommandCards } from './command.ts';
import { enemyOf, seatOf, type Content } from './pack/content.ts';
import { colouredCards, type Board, type Umpire } from './state.ts';
import { raidFoiled } from './versions/prize.ts';

/** A24: the only side with a unit within reach of an objective holds it. */
export function holderOf(content: Content, board: Board, objective: Point): string | null {
  const radius = inches(content.settings.objectiveRadius);
  let holder: string | null = null;
  for (const unit of board.units) {
    if (unit.side === holder || gapToPoint(unit, objective) > radius) continue;
    if (holder !== null) return null;
    holder = unit.side;
  }
  return holder;
}

export function objectivesHeld(content: Content, board: Board, side: string): number {
  // A32: a prize and its exits are not held.
  const marks = content.scenario.objectives;
  return content.objectives.filter(
    (at, index) => !marks[index]!.role && holderOf(content, board, at) === side,
  ).length;
}

function armySize(content: Content, side: string): number {
  return content.scenario.sides[seatOf(content, side)]!.units.length;
}

export function unitsLost(content: Content, board: Board, side: string): number {
  let lost = armySize(content, side);
  for (let index = 0; index < board.units.length; index++) {
    const unit = board.units[index]!;
    if (unit.side === side) lost--;
  }
  return lost;
}

/** A24: how many units an army can lose before it breaks, the last included. */
export function breakingPoint(content: Content, side: string): number {
  return Math.ceil((armySize(content, side) * content.settings.breakPercent) / 100);
}

function isBroken(content: Content, board: Board, side: string): boolean {
  return unitsLost(content, board, side) >= breakingPoint(content, side);
}

export function scoreOf(content: Content, board: Board, side: string): number {
  const { objectiveScore, unitScore } = content.settings;
  return (
    objectiveScore * objectivesHeld(content, board, side) +
    unitScore * unitsLost(content, board, enemyOf(content, side))
  );
}

function cardsHeld(board: Board, side: string): number {
  return board.units.reduce((cards, unit) => cards + (unit.side === side ? colouredCards(unit) + 1 : 0), 0);
}

/** A24: by score, and on equal scores by the cards in units' hands. */
function resultOnPoints(content: Content, board: Board): Result {
  const [first, second] = content.sides;
  const scores = [scoreOf(content, board, first), scoreOf(content, board, second)] as const;
  const cards = [cardsHeld(board, first), cardsHeld(board, second)] as const;
  const reason = scores[0] === scores[1] ? 'cards' : 'score';
  const [a, b] = reason === 'score' ? scores : cards;
  const about = { more: Math.max(a, b), fewer: Math.min(a, b), score: scores[0] };
  if (a === b) return { winner: null, reason: 'level', rule: 'A24', about };
  const winner = a > b ? first : second;
  const objectives = objectivesHeld(content, board, winner);
  const units = unitsLost(content, board, enemyOf(content, winner));
  return { winner, reason, rule: 'A24', about: { ...about, objectives, units } };
}

/** A24: ends the battle if an army has broken. If both break at once, it is scored. */
export function endIfBroken(umpire: Umpire): boolean {
  const { content } = umpire;
  const { board } = umpire.state;
  if (board.lost.length === 0) return false;
  const [first, second] = [
    isBroken(content, board, content.sides[0]),
    isBroken(content, board, content.sides[1]),
  ];
  if (!first && !second) return false;
  const side = content.sides[first ? 0 : 1];
  const { name } = content.scenario.sides[seatOf(content, side)]!;
  const about = { side: name, lost: unitsLost(content, board, side), units: armySize(content, side) };
  umpire.finish(
    first && second
      ? resultOnPoints(content, board)
      : { winner: enemyOf(content, side), reason: 'broken', rule: 'A24', about },
  );
  return true;
}

/** A11, A16, A24: unused reserves are lost; then the battle is scored, or the commanders draw and reinforce. */
export function endTurn(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  for (const unit of board.units) {
    if (unit.status !== 'done') umpire.tell({ type: 'reserveLost', unit: unit.id });
    unit.status = 'done';
  }
  if (board.turn >= content.settings.turns) {
    umpire.finish(board.prize ? raidFoiled(content) : resultOnPoints(content, board));
    return;
  }
  const { turnCards, objectiveCards } = content.settings;
  for (const side of content.sides) {
    const held = objectivesHeld(content, board, side);
    drawCommandCards(umpire, side, turnCards + objectiveCards * held, held);
  }
  umpire.schedule({ name: 'reinforce' });
}
