import { best } from '../../../bots/best.ts';
import type { Desk } from '../../../engine/player.ts';
import type { MoveAnswer, PickOne } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { profileOf } from '../pack/content.ts';
import { afterMoves } from '../movement.ts';
import { colouredCards, findUnit, type Attrition, type Unit } from '../state.ts';
import { crossingFrom, type Crossing } from '../versions/crossings.ts';
import { areNeighbours } from '../versions/flanks.ts';
import { hasRoom, PASS_CARD } from '../versions/passing.ts';
import { cardToRisk } from './daring.ts';
import { raidOrders } from './raid-orders.ts';
import { steeredOrders, type Habits, type ScoredOrder } from './steered-orders.ts';
import type { Survey } from './survey.ts';

/** A unit passes a card only to one that holds this many fewer. */
const POORER = 2;

/** The active unit's orders, the best first, if it is in a raid or is steered. */
export function versionOrders(survey: Survey, habits?: Habits): ScoredOrder[] | undefined {
  const { board } = survey.view;
  const unit = findUnit(board, board.active!.unit)!;
  if (profileOf(survey.content, unit).steered) return steeredOrders(survey, habits);
  return board.prize && raidOrders(survey);
}

/** A30: a unit that has no use for its attack gives a card to a worn neighbour that is nearer the enemy. */
export function withPassing(
  { content, view }: Survey,
  desk: Desk<Attrition>,
  answer: MoveAnswer,
): MoveAnswer {
  const { units, active } = view.board;
  if (!content.settings.passCards || answer.action !== 'finish' || active!.attacked) return answer;
  const unit = afterMoves(units, findUnit(view.board, active!.unit)!, answer.legs);
  const safety = (some: Unit): number =>
    Math.min(...units.map((other) => (other.side === unit.side ? Infinity : distance(some, other))));
  const needy = units.filter(
    (other) =>
      colouredCards(other) + POORER <= colouredCards(unit) &&
      areNeighbours(content, unit, other) &&
      hasRoom(content, view.board, other) &&
      safety(other) < safety(unit),
  );
  if (needy.length === 0) return answer;
  const passing = { ...answer, action: PASS_CARD, target: best(needy, (other) => -colouredCards(other))!.id };
  return desk.check(passing) ? answer : passing;
}

/** A32. */
export function riskCard(survey: Survey, { piece, options }: PickOne): number {
  const { units } = survey.view.board;
  const unit = findUnit(survey.view.board, piece!)!;
  return cardToRisk(
    survey,
    unit,
    (crossingFrom(survey.content, units, unit) as Crossing).barrier,
    options as number[],
  );
}

export function firstLegal(desk: Desk<Attrition>, orders: readonly ScoredOrder[]): MoveAnswer {
  return (
    orders.find(({ answer }) => !desk.check(answer))?.answer ?? { legs: [], action: 'finish', target: null }
  );
}
