import { endsOf, type MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { gap } from '../../field/body.ts';
import { isUse, verbOf, type Use } from './actions.ts';
import type { Content } from './pack/content.ts';
import { opponentOf } from './contact.ts';
import { afterMove, moveRefusal } from './movement.ts';
import { preparersOf } from './preparing.ts';
import { against, lineBetween, refuse } from './refusals.ts';
import { alertRefusal, mayReserve } from './reserves.ts';
import { sees } from './sight.ts';
import { findFigure, headOf, kitOf, unitAt, type Board, type Figure, type Unit } from './state.ts';
import { ableOf, mayUse, type Hand } from './volleys.ts';

/** Why nobody can make an attack, told of the figure that comes nearest to it. */
function whyNot(content: Content, board: Board, unit: Unit, use: Use, aim: Figure): Refusal {
  const armed = unit.figures.flatMap((figure) =>
    kitOf(content, figure).arms.flatMap((arm): Hand[] => (arm.use === use ? [{ figure, arm }] : [])),
  );
  if (armed.length === 0) return refuse('unarmed', use === 'cast' ? 'F4' : 'F2', { about: { use } });
  const hands = armed.filter(({ figure, arm }) => mayUse(content, board, unit, figure, arm));
  if (hands.length === 0) {
    const { figure, arm } = armed[0]!;
    if (use === 'cast' && figure.charged < arm.bulk) return refuse('uncharged', 'F11');
    return refuse('spent', content.settings.edition === 2 ? 'F2' : 'F11');
  }
  const shortfall = ({ figure, arm }: Hand): number => gap(figure, aim) - arm.range;
  const { figure, arm } = hands.reduce((nearest, hand) =>
    shortfall(hand) < shortfall(nearest) ? hand : nearest,
  );
  if ((arm.effect === 'link') !== (content.profiles[aim.slot]!.seat === unit.seat))
    return refuse(arm.effect === 'link' ? 'needsFriend' : 'needsEnemy', 'F4');
  const line = lineBetween(figure, aim);
  if (gap(figure, aim) > arm.range)
    return refuse(use === 'fight' ? 'outOfReach' : 'beyondRange', 'F2', {
      ...against(gap(figure, aim), arm.range),
      ...line,
    });
  if (opponentOf(content, board, figure)) return refuse('engaged', 'F2', { piece: figure.id });
  return sees(content, board, figure, aim)
    ? refuse('intoMelee', 'F2', { piece: aim.id })
    : refuse('noSight', 'F2', line);
}

/** F6, F7: the order is for the whole unit, or for the one of its figures that it names. */
function holdingRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  alert: boolean,
  only: string | null,
): Refusal | null {
  const figures = only === null ? unit.figures : unit.figures.filter(({ id }) => id === only);
  if (figures.length === 0) return refuse('notInUnit', 'F6');
  if (!alert)
    return figures.some((figure) => mayReserve(content, figure)) ? null : refuse('nothingToReserve', 'F6');
  const refusals = figures.map((figure) => alertRefusal(content, board, unit, figure));
  return refusals.includes(null) ? null : refusals.at(-1)!;
}

/** Why a unit cannot be given an order. */
export function orderRefusal(
  content: Content,
  before: Board,
  mover: Unit,
  answer: MoveAnswer,
): Refusal | null {
  const { action, target } = answer;
  if (action === null && content.settings.edition === 2) return refuse('moveAndAct', 'F2');
  const verb = verbOf(action ?? 'hold');
  const places = endsOf(headOf(mover).id, answer);
  const refusal = moveRefusal(content, before, mover, places, verb);
  if (refusal) return refusal;
  if (
    action === null &&
    places.every(({ piece, x, y }) =>
      mover.figures.some((figure) => figure.id === piece && figure.x === x && figure.y === y),
    )
  )
    return refuse('goesNowhere', 'F11');
  const [board, unit] = afterMove(content, before, mover, places);
  if (verb === 'reserve' || verb === 'alert')
    return holdingRefusal(content, board, unit, verb === 'alert', target);
  if (!isUse(verb)) {
    if (target !== null) return refuse('takesNoTarget', 'F2');
    const idle = (verb === 'ready' || verb === 'charge') && preparersOf(content, unit, verb).length === 0;
    return idle ? refuse('nothingToPrepare', verb === 'ready' ? 'F13' : 'F11', { about: { verb } }) : null;
  }
  const aim = findFigure(board, target);
  if (!aim || aim.slot === unit.slot) return refuse('needsTarget', 'F2');
  const able = ableOf(content, board, { unit, action: action!, target: unitAt(board, aim.slot)! });
  return able.length > 0 ? null : whyNot(content, board, unit, verb, aim);
}

/** F12. */
export function dodgeRefusal(content: Content, board: Board, unit: Unit, answer: MoveAnswer): Refusal | null {
  if (answer.target !== null) return refuse('takesNoTarget', 'F12');
  return moveRefusal(content, board, unit, endsOf(headOf(unit).id, answer), 'dodge');
}
