import { gap } from '../../../field/body.ts';
import { approachOf, chargeRefusal, type Approach } from '../approach.ts';
import { hasImpetus, isFreeToCounter } from '../charges.ts';
import type { Content } from '../pack/content.ts';
import { isEngaged, type Board, type Unit } from '../state.ts';
import { paceOf } from '../troops.ts';
import { posed } from './position.ts';
import { catchingChance, isPoised, thriftOf, type Prospects } from './prospects.ts';

/** Friends may get in the way of a second move, and defenders fire before it. */
const SECOND_MOVE = 0.9;

/** B7: a charge's first move and, if that falls short, its second, as if the target stood still. */
function rehearse(
  content: Content,
  board: Board,
  unit: Unit,
  target: Unit,
): Omit<Approach, 'path'> & { moves: number } {
  const pace = paceOf(content, unit);
  const first = approachOf(content, board, unit, target, pace);
  const halt = first.path.at(-1);
  if (first.face || !halt) return { face: first.face, run: first.run, clear: first.clear, moves: 1 };
  const second = approachOf(content, board, posed(unit, halt, true), target, pace);
  return { face: second.face, run: first.run + second.run, clear: first.clear && second.clear, moves: 2 };
}

/** What charging a target now is worth, by the way that the charge would really take; nothing if it cannot strike. */
export function chargeWorth(
  prospects: Prospects,
  board: Board,
  unit: Unit,
  target: Unit,
): number | undefined {
  const { content } = prospects;
  if (chargeRefusal(content, unit, target)) return undefined;
  const counters = isPoised(content, target) && isFreeToCounter(content, board, target, unit);
  const guessed = prospects.onset(unit, target, gap(unit, target), counters, isEngaged(board, target));
  const thrift = thriftOf(content, board);
  const hope = prospects.timed(unit, target, guessed, thrift);
  if (hope <= 0) return hope;
  const { face, run, clear, moves } = rehearse(content, board, unit, target);
  if (!face) return undefined;
  const galloping =
    !guessed.hindered && hasImpetus(content, unit, { run: guessed.met ? run / 2 : run, clear });
  const { hindered, met, headlong, busy } = guessed;
  const worth = prospects.timed(unit, target, { face, galloping, hindered, met, headlong, busy }, thrift);
  if (moves === 1 || met) return worth;
  const pinned = busy || target.done || board.first !== unit.seat;
  return worth * (pinned ? SECOND_MOVE : catchingChance(content, target));
}
