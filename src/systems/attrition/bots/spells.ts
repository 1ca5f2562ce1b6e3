import type { Candidate } from '../../../bots/foresight.ts';
import { distance } from '../../../field/point.ts';
import { LEND, loanRefusal, spellsAtHand } from '../fantasy/spells.ts';
import type { Unit } from '../state.ts';
import { worthOfChange } from './hands.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** With no fight at hand, a spell goes to the friend nearest the enemy. */
function exposure({ content, view }: Survey, friend: Unit): number {
  const enemies = view.board.units.filter(({ side }) => side !== friend.side);
  return 1 - Math.min(...enemies.map((enemy) => distance(friend, enemy))) / content.field.width;
}

/** A31: each spell that the active mage could lend from where it stands, to each friend that could take it. */
export function spellOrders(survey: Survey, mage: Unit): Candidate[] {
  const { content, view } = survey;
  return spellsAtHand(content, view.board, mage).flatMap((card) =>
    view.board.units.flatMap((friend) => {
      if (loanRefusal(content, view.board, mage, card, friend)) return [];
      const worth = worthOfChange(survey, friend, [...survey.cardsOf(friend), card], false);
      const answer = { legs: [], action: `${LEND}:${card}`, target: friend.id };
      return { answer, score: worth + TACTICS.spellInFront * exposure(survey, friend) };
    }),
  );
}
