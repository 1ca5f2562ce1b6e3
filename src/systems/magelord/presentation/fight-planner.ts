import type { Plan, Planner } from '../../../contract/presenter.ts';
import { isLegal } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import { hasAttackLeft } from '../attacks.ts';
import { powerChoices } from '../bots/powers.ts';
import { profileOf, type Content, type Power } from '../pack/content.ts';
import { affectedBy, powersLeft, suits } from '../powers.ts';
import { refuse } from '../refusals.ts';
import { findFigure, type Board, type Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';
import { fightPlan } from './plan.ts';

/** The rules let a mage heal the unhurt, but nobody needs to be offered it. */
function isWasted(content: Content, board: Board, power: Power, target: Figure): boolean {
  return (
    power.entry.effects.every((effect) => effect.do === 'heal') &&
    affectedBy(board, power, target).every((figure) => figure.life >= profileOf(content, figure).life)
  );
}

/** Plans one figure's attack, or a mage's power. */
export function fightPlanner(phrases: Phrases, board: Board, question: Move): Planner {
  const { content, words } = phrases;
  const figure = findFigure(board, question.piece)!;
  const choices = powerChoices(content, board, figure);
  const promise = ({ answer }: Plan): number =>
    choices.find((choice) => choice.answer.action === answer.action && choice.answer.target === answer.target)
      ?.score ?? 0;
  const powersOn = (target: Figure): Plan[] =>
    powersLeft(content, board, figure)
      .filter((power) => suits(power, figure, target) && !isWasted(content, board, power, target))
      .map(({ action }) => fightPlan(phrases, board, question, action, target))
      .sort((a, b) => promise(b) - promise(a));
  const hold: Plan = {
    answer: { legs: [], action: 'hold', target: null },
    label: words.say('plan.hold'),
    notes: [],
  };

  return {
    to: () => [{ ...hold, refusal: refuse('movementOver', 'M1') }],
    against(piece) {
      const target = findFigure(board, piece);
      if (!target) return [];
      const powers = powersOn(target);
      if (target.seat === figure.seat) return powers.filter(isLegal);
      const attack = fightPlan(phrases, board, question, 'attack', target);
      const plans = [...powers, attack].filter(isLegal);
      return plans.length > 0
        ? plans
        : powers.length > 0 || !hasAttackLeft(figure)
          ? [powers[0] ?? attack, ...powers.slice(1)]
          : [attack];
    },
    inPlace: () => [...powersOn(figure).filter(isLegal), hold],
    reach: () => [],
  };
}
