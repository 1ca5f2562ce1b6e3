import { bestFew } from '../../../bots/best.ts';
import type { Candidate, Foresight } from '../../../bots/foresight.ts';
import type { PickOne } from '../../../engine/questions.ts';
import { enemyOf, type Content } from '../pack/content.ts';
import { findUnit, type Attrition, type State } from '../state.ts';
import { scoreOf, objectivesHeld } from '../victory.ts';
import { viewOf } from '../view.ts';
import { cardsDue, priceOfCard, unitsNamed, urgencyOf, worthOfMomentum } from './command.ts';
import { holdsPowers } from './deeds.ts';
import { likelyOrders } from './orders.ts';
import { bestGain } from './prospects.ts';
import { raidLead } from './raid-orders.ts';
import { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

const ORDERS = 6;
const UNITS = 4;

/** Fitted to who won some thousands of battles between captains. */
const WORTH = {
  /** The share of its best attack that a unit can count on, if it has yet to act and if it has not. */
  ready: 0.28,
  done: 0.12,
  /** An attack that would break the army is worth no more than this. */
  bestAttack: 15,
  objective: 0.8,
  /** A point of score, when the last turn ends. */
  point: 12,
};

function clock(_: Content, { board }: State): number {
  let ready = 0;
  for (const unit of board.units) if (unit.status === 'ready') ready++;
  return board.turn - ready / (board.units.length + 1);
}

function lead(content: Content, state: State, side: string): number {
  const { board } = state;
  const survey = new Survey(content, viewOf(content, state, null));
  const enemy = enemyOf(content, side);
  let ahead = 0;
  for (const unit of board.units) {
    const attack = Math.min(WORTH.bestAttack, bestGain(survey, unit));
    const { total } = survey.tables.ratings.of(unit, state.hands[unit.slot]!);
    const worth = TACTICS.unit + total + attack * (unit.status === 'ready' ? WORTH.ready : WORTH.done);
    ahead += unit.side === side ? worth : -worth;
  }
  const wait = 1 + content.settings.turns - clock(content, state);
  const objectives = objectivesHeld(content, board, side) - objectivesHeld(content, board, enemy);
  const points = scoreOf(content, board, side) - scoreOf(content, board, enemy);
  if (board.prize) return ahead + (side === content.scenario.raiders ? 1 : -1) * raidLead(content, board);
  return ahead + WORTH.objective * objectives + (WORTH.point * points) / (wait * wait * wait);
}

/** Letting the turn pass, or paying for a unit that has an attack to make. */
function momentumOffers(survey: Survey, question: PickOne): Candidate[] {
  const offers = unitsNamed(survey, question).flatMap((unit) => {
    const worth = worthOfMomentum(survey, unit);
    const cards = cardsDue(survey, question, findUnit(survey.view.board, question.piece!)!, unit);
    return worth > 0 ? [{ answer: unit.id, score: worth - cards * priceOfCard(survey, unit) }] : [];
  });
  return [{ answer: null, score: 0 }, ...bestFew(offers, 1, ({ score }) => score)];
}

export const foresight: Foresight<Attrition> = {
  candidates(question, desk) {
    const survey = new Survey(desk.content, desk.view());
    // A unit with a stratagem or a spell is left to the captain, whose orders make time to use it.
    if (question.kind === 'move') return holdsPowers(question) ? [] : likelyOrders(survey, ORDERS);
    if (question.kind !== 'one') return [];
    if (question.key === 'momentum' || question.key === 'seize') return momentumOffers(survey, question);
    if (question.key !== 'choose') return [];
    const units = unitsNamed(survey, question).map((unit) => ({
      answer: unit.id,
      score: TACTICS.tempo * urgencyOf(survey, unit),
    }));
    return bestFew(units, UNITS, ({ score }) => score);
  },
  judgement: { lead, telling: 8.5, clock, horizon: 0.35 },
};
