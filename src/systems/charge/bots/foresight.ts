import { bestFew } from '../../../bots/best.ts';
import type { Candidate, Foresight } from '../../../bots/foresight.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import type { Board, Charge, State } from '../state.ts';
import { limitOf } from '../troops.ts';
import { USUAL_HABITS } from './captain.ts';
import { unitChoices } from './command.ts';
import { Appraisal, type Order } from './appraisal.ts';
import { surveyOf } from './survey.ts';
import { unitWorth, wear } from './worth.ts';

const CANDIDATES = 4;
const HORIZON = 0.3;
/** An army of any size is weighed as if it had this many units. */
const USUAL_ARMY = 10;

/** How much better off a side is than its enemy, in the captain's scores. */
export function leadOf(content: Content, board: Board, side: string): number {
  const own = seatOf(content, side);
  const harm = (unit: { slot: number }, gone: number): number => {
    const { seat } = profileOf(content, unit);
    return (
      ((seat === own ? -1 : 1) * gone * unitWorth(content, unit) * USUAL_ARMY) /
      content.hosts[seat].profiles.length
    );
  };
  let lead = 0;
  for (const unit of board.units) lead += harm(unit, wear(unit.fatigue, limitOf(content, unit)));
  for (const loss of board.lost) lead += harm(loss, wear(1, 1));
  return lead;
}

/** A turn seldom activates every unit, so this jumps at the end of one, where no plan survives anyway. */
function clock(_: Content, { board }: State): number {
  return (
    board.turn + board.units.filter(({ activations }) => activations > 0).length / (board.units.length + 1)
  );
}

/** The best of each action on each target, and the best two places to go. */
function differing(orders: readonly Order[]): Candidate[] {
  const counts = new Map<string, number>();
  return bestFew(orders, orders.length, ({ score }) => score).filter(({ answer: { action, target } }) => {
    const kind = `${action} ${target}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return counts.get(kind)! <= (target === null ? 2 : 1);
  });
}

export const foresight: Foresight<Charge> = {
  candidates(question, desk) {
    const { content } = desk;
    const survey = surveyOf(content, desk.view().board, seatOf(content, question.side), USUAL_HABITS);
    if (question.kind === 'move') return differing(new Appraisal(survey, question).list).slice(0, CANDIDATES);
    if (question.kind === 'one' && question.of === 'piece')
      return bestFew(unitChoices(survey, question), CANDIDATES, ({ score }) => score);
    return [];
  },
  judgement: {
    lead: (content, { board }, side) => leadOf(content, board, side),
    telling: 1.5,
    clock,
    horizon: HORIZON,
  },
};
