import { bestFew } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import { planTurn } from '../../../bots/push-luck.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { gapFrom } from '../../../field/discs.ts';
import type { Point } from '../../../field/point.ts';
import { enemyOf, MEDIUM } from '../pack/content.ts';
import { movedTo } from '../movement.ts';
import type { Questions } from '../questions.ts';
import type { Figure } from '../state.ts';
import { optionsOf, routed } from './appraisal.ts';
import { addApproaches, addSidesteps, corneringGain } from './approaches.ts';
import { dangerAt, groundWorth } from './position.ts';
import { bestCommand } from './orders.ts';
import type { Options, Plan } from './plan.ts';
import { Survey } from './survey.ts';
import { betsLeft } from './turn.ts';

const HOLD: MoveAnswer = { legs: [], action: 'finish', target: null };

const MOST_PLANS = 7;
/** Of the plans that do the same to the same target, and of the plain moves. */
const MOST_ALIKE = { attacks: 2, moves: 5 };
/** A plan this far behind the best is not worth looking ahead for. */
const HOPELESS = 5;

/** Chosen by playing variants against the captain. */
const WEIGHT = {
  /** What the rest of its own turn promises, and the enemy's next. */
  ownTurn: 1,
  enemyTurn: 1.2,
  /** The enemy's turn counts the danger better, so a fighter takes back some of the captain's fear. */
  nerve: 0.12,
  /** Each of the nearest few friends within Medium. */
  friend: 0.7,
};
const FRIENDS_COUNTED = 3;

/** What a side can expect from its activations, if the active figure stands at a point. */
function promiseFor({ survey, piece }: Options, at: Point, side: string): number {
  const { content, board, temper } = survey;
  const supposed = (figure: Figure): Figure => {
    if (figure === piece.figure) return movedTo(figure, at);
    return figure.side === survey.side || figure.ready
      ? figure
      : Object.assign(movedTo(figure, figure), { ready: true });
  };
  return planTurn(
    betsLeft(new Survey(content, { ...board, figures: board.figures.map(supposed) }, side, temper)),
  );
}

/** What standing at a point does for the whole band, which the captain does not ask. */
function outlookAt(options: Options, at: Point): number {
  const { survey, piece } = options;
  const { content, board, side } = survey;
  const near = survey.friends.filter(
    (friend) => friend !== piece && gapFrom(piece.figure, at, friend.figure) <= content.sticks[MEDIUM],
  );
  const fighter = piece.bow === 0 && piece.profile.level === 0;
  return (
    WEIGHT.friend * Math.min(FRIENDS_COUNTED, near.length) +
    (fighter ? WEIGHT.nerve * dangerAt(survey, piece, at) : 0) +
    (board.turnover ? 0 : WEIGHT.ownTurn * promiseFor(options, at, side)) -
    WEIGHT.enemyTurn * promiseFor(options, at, enemyOf(content, side))
  );
}

/** The captain's plans, the best first, with every way into contact in place of its straight charges. */
function plansOf(options: Options): Plan[] {
  const { survey, plans } = options;
  const charged = new Set(plans.flatMap(({ into }) => into?.id ?? []));
  options.plans = plans.filter(({ into }) => !into);
  for (const id of charged) addApproaches(options, survey.piece(id));
  addSidesteps(options);
  for (const plan of options.plans) plan.score += corneringGain(options, plan);
  return options.plans.sort((a, b) => b.score - a.score);
}

/** A few that differ and have a route, scored against holding. A move is judged where it really ends. */
function shortlist(options: Options): { answer: MoveAnswer; score: number }[] {
  const { survey, piece, here } = options;
  const listed = [{ answer: HOLD, score: 0 }];
  const counts = new Map<string, number>();
  for (const plan of plansOf(options)) {
    const leading = Math.max(...listed.map(({ score }) => score));
    if (listed.length > MOST_PLANS || plan.score - here < leading - HOPELESS) break;
    const kind = `${plan.action} ${(plan.target ?? plan.into)?.id}`;
    const count = counts.get(kind) ?? 0;
    const answer = count < MOST_ALIKE[plan.action ? 'attacks' : 'moves'] && routed(options, plan);
    if (!answer) continue;
    counts.set(kind, count + 1);
    const strayed =
      plan.to && !plan.action
        ? groundWorth(survey, piece, answer.legs.at(-1)!) - groundWorth(survey, piece, plan.to)
        : 0;
    listed.push({ answer, score: plan.score - here + strayed });
  }
  return listed;
}

/** For the general: the likeliest actions, each scored by looking one move ahead. It has none for a figure that is down, or has an order to give. */
export function likelyActions(survey: Survey, question: Questions['act']): Candidate[] {
  const piece = survey.piece(question.piece);
  if (piece.down || (question.actions.includes('group') && bestCommand(survey, piece))) return [];
  const options = optionsOf(survey, piece, question, question.about.actions, true);
  const listed = shortlist(options);
  const staying = listed.some(({ answer }) => answer.legs.length > 0) ? outlookAt(options, piece.figure) : 0;
  for (const candidate of listed) {
    const end = candidate.answer.legs.at(-1);
    if (end) candidate.score += outlookAt(options, end) - staying;
  }
  return bestFew(listed, MOST_PLANS, ({ score }) => score);
}
