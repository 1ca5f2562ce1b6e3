import type { Bot } from '../../../engine/player.ts';
import { captainWith, USUAL_HABITS } from '../bots/captain.ts';
import type { Charge } from '../state.ts';

export const bots: Record<string, Bot<Charge>> = {
  sparesGuard: captainWith({ ...USUAL_HABITS, sparesGuard: true }),
  neverHolds: captainWith({ ...USUAL_HABITS, holdsAttacks: false }),
};
