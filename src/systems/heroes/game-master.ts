import { belongsTo, type Entry, type Override, type PhaseEntry } from './entries.ts';
import type { Phase } from './events.ts';
import { override } from './overrides.ts';
import { ALLIES, type Step, type Umpire } from './state.ts';

export const PHASE_RULES: Readonly<Record<Phase, string>> = {
  orders: 'H1',
  individual: 'H4',
  damage: 'H4',
  heroic: 'H6',
  offer: 'H7',
  opportunity: 'H7',
  placement: 'H10',
};

/**
 * Opens a step by asking the game master for its entry. An override is carried out here and gives `null`:
 * the step then returns, and starts afresh on the state as it has become.
 */
export function askGameMaster<At extends Phase>(
  umpire: Umpire,
  step: Step & { name: At },
): PhaseEntry<At> | null {
  const phase: At = step.name;
  const entry = umpire.ask({
    kind: 'form',
    key: phase,
    side: umpire.content.sides[ALLIES],
    rule: PHASE_RULES[phase],
    plain: { type: phase === 'offer' ? 'skip' : phase },
    ...('leader' in step && { about: { leader: step.leader } }),
  }) as Entry;
  // The players may have seen it on their display, so that taking it back is always logged.
  umpire.reveal({ type: 'entered', phase, entry: entry.type });
  if (belongsTo(entry, phase)) return entry;
  override(umpire, step, phase, entry as Override);
  return null;
}
