import type { Note, Plan, Stick } from '../../../contract/presenter.ts';
import { chanceOf } from '../../../contract/telling/plans.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { toCentimetres } from '../../../field/length.ts';
import { distance, toward, type Pose } from '../../../field/point.ts';
import { actRefusal } from '../actions.ts';
import { hackersOf } from '../melee.ts';
import { legReach, movedTo } from '../movement.ts';
import { parseCast, type Action } from '../questions.ts';
import { findFigure, type Board, type Figure } from '../state.ts';
import { forecastOf, type Forecast } from './forecast.ts';
import type { Phrases } from './phrases.ts';

function labelOf(phrases: Phrases, figure: Figure, { legs, action }: MoveAnswer): string {
  const { words } = phrases;
  const moves = legs.length;
  const cast = action === null ? null : parseCast(action);
  if (cast) return words.say('plan.cast', { spell: phrases.spell(cast.spell), power: cast.power });
  if (action !== null) return words.say(`plan.${action as Exclude<Action, `cast:${string}`>}`, { moves });
  const length = legs.reduce((sum, leg, index) => sum + distance(legs[index - 1] ?? figure, leg), 0);
  return words.say('plan.move', { length: toCentimetres(length) });
}

/** A move is measured from the front of the base to the front of the base. */
function sticksAlong(phrases: Phrases, board: Board, figure: Figure, legs: readonly Pose[]): Stick[] {
  return legs.flatMap((to, index) => {
    const start = legs[index - 1] ?? figure;
    if (distance(start, to) === 0) return [];
    const length = legReach(phrases.content, board, figure, start, to);
    const [from, end] = [toward(start, to, figure.width / 2), toward(start, to, figure.width / 2 + length)];
    return [{ from, toward: end, length, name: phrases.stick(length) }];
  });
}

function moveNotes(
  { content, words }: Phrases,
  board: Board,
  figure: Figure,
  { legs, action }: MoveAnswer,
): Note[] {
  if (legs.length === 0) return [];
  const left = board.active!.actions - legs.length;
  const hacks = hackersOf(content, board, figure, legs[0]!).length;
  return [
    ...(action === null ? [{ text: words.say('note.moves', { count: legs.length, left }), rule: 'W3' }] : []),
    ...(hacks > 0 ? [{ text: words.say('note.hacks', { count: hacks }), rule: 'W5' }] : []),
  ];
}

function forecastAfter(
  phrases: Phrases,
  board: Board,
  figure: Figure,
  { legs, action, target }: MoveAnswer,
): Forecast {
  const last = legs.at(-1);
  const arrived = last ? movedTo(figure, last) : figure;
  const then = { ...board, figures: board.figures.map((other) => (other === figure ? arrived : other)) };
  return forecastOf(phrases, then, {
    figure: arrived,
    action: (action ?? 'finish') as Action,
    target: findFigure(then, target),
    charging: last !== undefined || board.active!.charging,
  });
}

/** An answer for the active figure, with all that explains it. */
export function planOf(phrases: Phrases, board: Board, figure: Figure, answer: MoveAnswer): Plan {
  const label = labelOf(phrases, figure, answer);
  const steps = sticksAlong(phrases, board, figure, answer.legs);
  const refusal = actRefusal(phrases.content, board, answer);
  if (refusal) return { answer, label, refusal, notes: [], sticks: steps };
  const { notes, odds, sticks } = forecastAfter(phrases, board, figure, answer);
  return {
    answer,
    label,
    notes: [...moveNotes(phrases, board, figure, answer), ...notes],
    sticks: [...steps, ...sticks],
    ...(odds && {
      odds: () => odds,
      caption: phrases.words.say('plan.chance', { chance: chanceOf('good', odds) }),
    }),
  };
}
