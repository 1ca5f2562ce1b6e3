import type { Move, MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { pathLength } from '../../field/path.ts';
import { attackRefusal } from './attacks.ts';
import type { Content } from './pack/content.ts';
import { gaitAfter, moveRefusal, pathRefusal, type Pace } from './movement.ts';
import { powerFor, powerRefusal } from './powers.ts';
import { refuse } from './refusals.ts';
import { boardWith, findFigure, supposed, type Board, type Figure } from './state.ts';

export function paceOf({ action }: MoveAnswer): Pace {
  return action === 'run' ? 'run' : 'walk';
}

/** A figure as it will stand once it has moved. */
export function arrived(board: Board, figure: Figure, answer: MoveAnswer): Figure {
  const end = answer.legs.at(-1);
  return end ? supposed(figure, end, gaitAfter(board, figure, end, paceOf(answer))) : figure;
}

/** M4, M6: a move may name the enemy that it is made to attack. */
function goingRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  question: Move,
  answer: MoveAnswer,
): Refusal | null {
  const { legs, action } = answer;
  if (action === 'stay') {
    if (legs.length > 0) return refuse('staysPut', 'M4');
  } else if (question.key === 'shift') {
    const refusal =
      pathLength(figure, legs) === 0
        ? refuse('goesNowhere', 'M6')
        : pathRefusal(content, board, figure, legs, question.reach);
    if (refusal) return refusal;
  } else {
    const refusal = moveRefusal(content, board, figure, legs, paceOf(answer));
    if (refusal) return refusal;
  }
  const target = findFigure(board, answer.target);
  if (!target) return null;
  const there = arrived(board, figure, answer);
  return attackRefusal(content, boardWith(board, there), there, target);
}

/** M5, M6. */
function fightingRefusal(content: Content, board: Board, figure: Figure, answer: MoveAnswer): Refusal | null {
  const target = findFigure(board, answer.target);
  if (answer.action === 'hold') return target ? refuse('takesNoTarget', 'M5') : null;
  if (!target) return refuse('needsTarget', 'M5');
  const power = powerFor(content, figure, answer.action);
  return power
    ? powerRefusal(content, board, figure, power, target)
    : attackRefusal(content, board, figure, target);
}

export function answerRefusal(
  content: Content,
  board: Board,
  question: Move,
  answer: MoveAnswer,
): Refusal | null {
  const figure = findFigure(board, question.piece)!;
  if (answer.target !== null && !findFigure(board, answer.target)) return refuse('noSuchTarget', 'M5');
  return question.key === 'attack'
    ? fightingRefusal(content, board, figure, answer)
    : goingRefusal(content, board, figure, question, answer);
}
