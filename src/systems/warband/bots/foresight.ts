import type { Foresight } from '../../../bots/foresight.ts';
import { enemyOf, type Content } from '../pack/content.ts';
import type { Questions } from '../questions.ts';
import type { State, Warband } from '../state.ts';
import { scoreOf } from '../victory.ts';
import { decide } from './captain.ts';
import { dangerAt } from './position.ts';
import { likelyActions } from './lookahead.ts';
import { Survey } from './survey.ts';
import { GENERALS_TEMPER } from './temper.ts';

/** Two playouts of a turn differ by luck about eight times as much as two good moves differ in merit. */
const TRUST = 60;

/** Fitted to who won some thousands of battles between captains. */
const WORTH = {
  /** A point of the captain's scores. */
  score: 3,
  figure: 25,
  leader: 80,
  /** The weight of the danger that a figure is in, if the enemy plays next and if its own side does. */
  exposed: 0.7,
  threatened: 0.2,
  /** A point of score, when the last turn ends. */
  point: 4,
};

/** It moves on as soon as a side has played its turn. */
function clock(_: Content, { board }: State): number {
  return board.playing === board.first ? board.turn : board.turn + 0.5;
}

function strengthOf(content: Content, { board }: State, side: string): number {
  const survey = new Survey(content, board, side);
  const fear = side === board.playing ? WORTH.threatened : WORTH.exposed;
  let strength = 0;
  for (const piece of survey.friends) {
    strength += piece.worth - fear * dangerAt(survey, piece, piece.figure);
    if (!piece.figure.summoned) strength += WORTH.figure + (piece.profile.leader ? WORTH.leader : 0);
  }
  return strength;
}

function lead(content: Content, state: State, side: string): number {
  const enemy = enemyOf(content, side);
  const wait = 2 + content.settings.turns - clock(content, state) - 0.5;
  const points = scoreOf(content, state.board, side) - scoreOf(content, state.board, enemy);
  return (
    strengthOf(content, state, side) -
    strengthOf(content, state, enemy) +
    (WORTH.point * points) / (wait * wait * wait)
  );
}

/** Playouts find nothing to choose between the captain's orders of play, nor better stakes for a single figure. */
export const foresight: Foresight<Warband> = {
  candidates(question, desk) {
    // A figure that follows up leaves its friends, and spares the enemy the move back into contact.
    if (question.key === 'followUp') return [{ answer: 'stay', score: 0 }];
    const survey = new Survey(desk.content, desk.view().board, question.side, GENERALS_TEMPER);
    const likely = question.key === 'act' ? likelyActions(survey, question as Questions['act']) : [];
    if (likely.length === 0) return [{ answer: decide(survey, question, desk), score: 0 }];
    return likely.map(({ answer, score }) => ({ answer, score: WORTH.score * score }));
  },
  trust: TRUST,
  judgement: { lead, telling: 180, clock },
};
