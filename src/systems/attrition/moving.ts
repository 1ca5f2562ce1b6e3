import { bodyAt } from '../../field/body.ts';
import { inches } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { distance, type Pose } from '../../field/point.ts';
import { giveUp } from './discards.ts';
import { useAbilities, type Party } from './hands.ts';
import { afterMoves, cardsToLeave, enemyTouching, measure, touchedOnlyBy, type Mover } from './movement.ts';
import { profileOf } from './pack/content.ts';
import { colouredCards, type Umpire, type Unit } from './state.ts';

function tellMoves(umpire: Umpire, party: Party, end: Unit, legs: readonly Pose[]): void {
  const { content } = umpire;
  const { units } = umpire.state.board;
  const { unit } = party;
  const path = [poseOf(unit), ...legs];
  const { length, rough } = measure(content, path);
  const { moves } = profileOf(content, unit).gold;
  const longest = Math.max(...legs.map((leg, index) => distance(path[index]!, leg)));
  if (longest > inches(moves.length)) useAbilities(umpire, party, 'moveLength');
  if (longest > inches(colouredCards(unit) + 1)) useAbilities(umpire, party, 'moveCap');
  if (rough > 0) useAbilities(umpire, party, 'roughCost');
  if (touchedOnlyBy(units, unit.side, unit, bodyAt(unit, legs[0]!, legs[0]!.facing)))
    useAbilities(umpire, party, 'leaveCards');
  const into = end.charged ? (enemyTouching(units, unit.side, end)?.id ?? null) : null;
  umpire.tell({ type: 'moves', unit: unit.id, path, length, rough, into });
}

/** A12, A13: makes moves that the checker has passed. */
export function move(umpire: Umpire, party: Party, mover: Mover, legs: readonly Pose[]): void {
  const { unit } = party;
  const end = afterMoves(mover.units, unit, legs);
  const due = cardsToLeave(mover, legs[0]!);
  if (umpire.heard) tellMoves(umpire, party, end, legs);
  unit.x = end.x;
  unit.y = end.y;
  unit.facing = end.facing;
  unit.moved = end.moved;
  unit.charged = end.charged;
  const active = umpire.state.board.active!;
  active.movesMade += legs.length;
  active.movesLeft -= legs.length;
  giveUp(umpire, unit, due, 'leaving');
}
