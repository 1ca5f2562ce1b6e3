import { best } from '../../../bots/best.ts';
import type { MoveAnswer, PickOne } from '../../../engine/questions.ts';
import { compass } from '../../../field/angle.ts';
import { bearing, travel } from '../../../field/point.ts';
import { isUse, verbOf, type Occasion } from '../actions.ts';
import type { Content } from '../pack/content.ts';
import { answerOf, March } from '../routes.ts';
import { afterMove, allowanceOf } from '../movement.ts';
import { aimed, type Opening } from '../openings.ts';
import { headOf, kitOf, unitAt, type Board, type Unit } from '../state.ts';
import { worthOf } from '../victory.ts';
import { volleyOf } from '../volleys.ts';
import { rangeOf } from './rivals.ts';
import { bestTeaming, punchOf, volleyWorth } from './worth.ts';

/** A reserve is kept for something better than a shot that is worth less than this share of a figure. */
const WORTHWHILE = 0.12;
const DODGES = [0, 60, -60, 110, -110];

/** The opening that a question to react is about. */
export function openingOf(board: Board, { piece, about }: PickOne): Opening {
  const { enemySlot, occasion } = about as { enemySlot: number; occasion: Occasion };
  const unit = board.units.find((candidate) => headOf(candidate).id === piece)!;
  return { unit, target: unitAt(board, enemySlot)!, occasion };
}

/** What the order in hand should cost its target. */
function harmOfOrder(content: Content, before: Board): number {
  const { action, places, charge, target: slot } = before.order!;
  const [active, verb] = [unitAt(before, before.active), verbOf(action)];
  const target = unitAt(before, slot);
  if (!active || !target || !isUse(verb)) return 0;
  const [board, unit] = afterMove(content, before, active, places);
  return bestTeaming(content, board, { unit, action: verb, target, charge })?.worth ?? 0;
}

/** F12: the step that takes most of the sting out of the order in hand. */
export function bestDodge(content: Content, board: Board, unit: Unit): { answer: MoveAnswer; worth: number } {
  const staying = { answer: answerOf(unit, [], 'dodge'), worth: 0 };
  const active = unitAt(board, board.active);
  if (!active || board.order!.target !== unit.slot) return staying;
  const head = headOf(unit);
  const harm = harmOfOrder(content, board);
  const reach = Math.max(...unit.figures.map((figure) => allowanceOf(content, figure, 'dodge')));
  const dodges = DODGES.map((turn) => {
    const away = travel(head, compass(bearing(headOf(active), head) + turn), reach);
    const places = new March(content, board, unit, 'dodge').shift(away).places();
    return {
      answer: answerOf(unit, places, 'dodge'),
      worth: harm - harmOfOrder(content, afterMove(content, board, unit, places, true)[0]),
    };
  });
  return best([staying, ...dodges], ({ worth }) => worth)!;
}

/** F4: darkness is worth the shooting that it stops. */
function darknessWorth(content: Content, board: Board, { target, occasion }: Opening): number {
  const friend = unitAt(board, occasion === 'covering' ? board.active : board.order!.target);
  const shoots =
    occasion === 'covering'
      ? verbOf(board.order!.action) === 'fight'
      : verbOf(board.order!.action) === 'shoot';
  return friend && shoots && rangeOf(content, target) > 0
    ? punchOf(content, target, friend, 'shoot', 'none')
    : 0;
}

function reactionWorth(content: Content, board: Board, opening: Opening, action: string): number {
  const { unit } = opening;
  if (action === 'dodge') return bestDodge(content, board, unit).worth;
  const modest = 1.1 * WORTHWHILE * worthOf(content, opening.target.slot);
  if (action === 'charge') return modest;
  const effect = action === 'cast' ? kitOf(content, headOf(unit)).power!.effect : 'bolt';
  if (effect !== 'bolt') return effect === 'link' ? modest : darknessWorth(content, board, opening);
  const { target, occasion } = aimed(content, board, opening, action);
  const intent = { unit, action, target, occasion };
  return volleyWorth(content, board, intent, volleyOf(content, board, intent));
}

export function bestReaction(content: Content, board: Board, question: PickOne): string | null {
  const opening = openingOf(board, question);
  let chosen: string | null = null;
  let most = WORTHWHILE * worthOf(content, opening.target.slot);
  for (const action of question.options as string[]) {
    const worth = reactionWorth(content, board, opening, action);
    if (worth > most) [chosen, most] = [action, worth];
  }
  return chosen;
}
