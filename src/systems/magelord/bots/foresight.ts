import type { Foresight } from '../../../bots/foresight.ts';
import { otherSeat } from '../../../engine/seats.ts';
import { straysOf } from '../command.ts';
import { profileOf, seatOf, type Content } from '../content.ts';
import type { Board, Magelord } from '../state.ts';
import { scoreOf } from '../victory.ts';
import { choicesFor } from './captain.ts';
import { worthOf, worthWith } from './worth.ts';

const CANDIDATES = 4;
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

export const foresight: Foresight<Magelord> = {
  candidates: (question, desk) =>
    question.kind === 'move' ? choicesFor(desk.content, desk.view(), question, CANDIDATES) : [],
  judgement: {
    lead: leadOf,
    telling: 25,
    clock: (_, { turn, first, playing, phase }) =>
      turn + (playing === first ? Number(phase === 'command') : 0.5),
    // To the end of the enemy's reply.
    horizon: 1,
  },
};
