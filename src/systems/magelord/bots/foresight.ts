import type { Foresight } from '../../../bots/foresight.ts';
import type { Move } from '../../../engine/questions.ts';
import { otherSeat } from '../../../engine/seats.ts';
import { straysOf } from '../command.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import type { Board, Magelord } from '../state.ts';
import { scoreOf } from '../victory.ts';
import { choicesFor } from './captain.ts';
import { lookAhead } from './lookahead.ts';
import type { Choice } from './appraisal.ts';
import { worthOf, worthWith } from './worth.ts';

const CANDIDATES = 5;
/** The share of a move's score that stays the captain's own. */
const INSTINCT = 0.4;
/** How many rolled playouts those scores are worth. */
const TRUST = 150;
/** The share of its cost that a figure out of command is judged to have lost. */
const ASTRAY = 0.25;

/** The points scored, and while there is time to use them, the wounds and summoned figures that are not yet points. */
export function leadOf(content: Content, board: Board, side: string): number {
  const seat = seatOf(content, side);
  const future = Math.min(1, (content.settings.turns - board.turn + 0.5) / 2);
  const strays = [...straysOf(content, board, 0), ...straysOf(content, board, 1)];
  let lead = scoreOf(content, board, seat) - scoreOf(content, board, otherSeat(seat));
  for (const figure of board.figures) {
    const worth =
      worthWith(content, figure, figure.life) -
      (figure.summoned ? 0 : worthOf(content, figure)) -
      (strays.includes(figure) ? ASTRAY * profileOf(content, figure).cost : 0);
    lead += future * (figure.seat === seat ? worth : -worth);
  }
  return lead;
}

/** The captain's best few answers, with each move judged again by what would follow from it. */
function candidatesFor(content: Content, board: Board, question: Move): Choice[] {
  const choices = choicesFor(content, board, question, CANDIDATES);
  if (question.key !== 'move') return choices;
  return choices
    .map(({ answer, score }) => ({
      answer,
      score: INSTINCT * score + (1 - INSTINCT) * lookAhead(content, board, question, answer),
    }))
    .sort((a, b) => b.score - a.score);
}

export const foresight: Foresight<Magelord> = {
  candidates: (question, desk) =>
    question.kind === 'move' ? candidatesFor(desk.content, desk.view(), question) : [],
  trust: TRUST,
  judgement: {
    lead: leadOf,
    telling: 25,
    clock: (_, { turn, first, playing, phase }) =>
      turn + (playing === first ? Number(phase === 'command') : 0.5),
    // To the end of the enemy's reply.
    horizon: 1,
  },
};
