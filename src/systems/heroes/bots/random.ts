import { randomBot } from '../../../bots/random.ts';
import { pickOne } from '../../../dice/random.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import type { Entry } from '../entries.ts';
import type { Phase } from '../events.ts';
import { available, stranded } from '../heroic.ts';
import { isDown, those, type Heroes } from '../state.ts';
import { sheltered } from '../wounds.ts';

const anyOption = randomBot<Heroes>();

function anyEntry(phase: Phase, desk: Desk<Heroes>): Entry {
  const { random, content } = desk;
  const view = desk.view();
  const some = (heroes: number[]): number[] => heroes.filter(() => random.below(2) === 0);
  switch (phase) {
    case 'individual':
      return { type: phase, busy: some(sheltered(view)), pause: random.below(2) === 0 };
    case 'heroic': {
      const [hero] = some(stranded(view));
      return {
        type: phase,
        carriers: hero === undefined ? {} : { [hero]: pickOne(random, available(view)) },
      };
    }
    case 'offer':
      return { type: phase, opportunity: pickOne(random, content.prepared), friends: some(available(view)) };
    case 'placement':
      return { type: phase, moving: some(those(view, (hero) => !isDown(hero))) };
    default:
      return { type: phase };
  }
}

/** Makes any choice that a general or a player has. It overrides nothing. */
export const random: Bot<Heroes> = (question, desk) =>
  question.kind === 'form' ? anyEntry(question.key as Phase, desk) : anyOption(question, desk);
