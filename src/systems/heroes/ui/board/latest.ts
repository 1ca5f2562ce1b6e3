import type { Happening } from '../../../../engine/record.ts';
import { PHASE_RULES } from '../../game-master.ts';
import type { Heroes } from '../../state.ts';

export type Log = readonly Happening<Heroes>[];

/** All that has come of the last phase played, and of any overrides since. */
export function latestIn(log: Log): Log {
  const from = log.findLastIndex(({ event }) => event.type === 'entered' && event.entry in PHASE_RULES);
  return log.slice(from + 1);
}

export function thisTurnIn(log: Log): Log {
  return log.slice(log.findLastIndex(({ event }) => event.type === 'turn') + 1);
}

/** It tells one opportunity from the next, even within a turn. */
export function offersIn(log: Log): number {
  return log.filter(
    ({ event }) => event.type === 'settled' || (event.type === 'skipped' && event.phase === 'opportunity'),
  ).length;
}
