import { pickOne } from '../../../dice/random.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import type { RuleQuestion } from '../../../engine/questions.ts';
import type { Entry } from '../entries.ts';
import type { Phase } from '../events.ts';
import { available, stranded } from '../heroic.ts';
import { inReserve } from '../opportunity.ts';
import { ALLIES, ENEMY, isDown, those, type Hero, type Heroes, type View } from '../state.ts';
import { chooseCommand } from './generalship.ts';

/** The parts of their health at which a character makes for the rear, and comes back. */
const WITHDRAWS_AT = 0.3;
const RETURNS_AT = 0.6;

function isSpent({ health, fullHealth }: Hero): boolean {
  return health <= fullHealth * WITHDRAWS_AT;
}

function wantsToMove(hero: Hero): boolean {
  return hero.place === 'melee'
    ? !isDown(hero) && isSpent(hero)
    : hero.health >= hero.fullHealth * RETURNS_AT;
}

/** Nobody is left lying, and those least likely to find an opportunity do the carrying. */
function carriers(view: View): Record<number, number> {
  const friends = available(view).sort((a, b) => view.party[a]!.sense - view.party[b]!.sense);
  return Object.fromEntries(
    stranded(view)
      .slice(0, friends.length)
      .map((hero, index) => [hero, friends[index]!]),
  );
}

function entryFor({ key }: RuleQuestion, desk: Desk<Heroes>): Entry {
  const phase = key as Phase;
  const view = desk.view();
  switch (phase) {
    case 'heroic':
      return { type: phase, carriers: carriers(view) };
    case 'offer': {
      const reserve = inReserve(desk.content, view);
      if (reserve.length === 0) return { type: 'skip' };
      const friends = available(view).filter((hero) => !isSpent(view.party[hero]!));
      return { type: phase, opportunity: pickOne(desk.random, reserve), friends };
    }
    case 'placement':
      return { type: phase, moving: those(view, wantsToMove) };
    default:
      return { type: phase };
  }
}

/** Plays a general, and a prudent party. As game master it overrides nothing, and leaves opportunities to the dice. */
export const captain: Bot<Heroes> = (question, desk) => {
  if (question.kind === 'form') return entryFor(question, desk);
  const camp = question.side === desk.content.sides[ALLIES] ? ALLIES : ENEMY;
  return chooseCommand(desk.content, desk.view(), camp, desk.random);
};
