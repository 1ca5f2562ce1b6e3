import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { BatchPlayer, type Batch } from './batch.ts';
import type { PlaytestPlan } from './plan.ts';
import { resultsOf, type PlaytestResults } from './results.ts';
import { addTotals, noTotals, type Totals } from './totals.ts';

/** Somewhere to play batches: this thread, worker threads or a browser's workers. */
export interface Runner {
  /** How many batches it plays at once. */
  readonly lanes: number;
  /** Rejects once the signal aborts. */
  play(batch: Batch, signal?: AbortSignal): Promise<Totals>;
}

export interface PlaytestOptions {
  battles: number;
  /** Ends the playtest early. The results are then those of a playtest of fewer battles. */
  signal?: AbortSignal;
  onProgress?: (soFar: PlaytestResults) => void;
}

/** A battle's number is 32 bits of its seed. */
export const MOST_BATTLES = 1_000_000_000;

/** Long enough that handing a batch over costs nothing, short enough for a lively progress bar. */
const BATCH_MILLISECONDS = 150;
const LARGEST_BATCH = 2000;
const MOST_SHRINKAGE = 4;
/** Totals are added in order, so lanes need work in hand while they wait for the oldest batch. */
const BATCHES_A_LANE = 3;

const complaint = textsFrom({
  badCount: {
    en: 'A playtest has from 1 to {most, number} battles.',
    fr: 'Un essai compte de 1 à {most, number} batailles.',
  },
});

export function thisThread(system: System): Runner {
  const player = new BatchPlayer(system);
  return {
    lanes: 1,
    async play(batch, signal) {
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      return player.play(batch);
    },
  };
}

/** Has bots fight a plan's battles. The results depend on nothing but the plan and their number. */
export async function playtest(
  runner: Runner,
  plan: PlaytestPlan,
  { battles, signal, onProgress }: PlaytestOptions,
): Promise<PlaytestResults> {
  if (!Number.isInteger(battles) || battles < 1 || battles > MOST_BATTLES) {
    throw InputError.of(complaint('badCount', { most: MOST_BATTLES }));
  }
  const totals = noTotals();
  const underWay: Promise<Totals>[] = [];
  const started = performance.now();
  let first = 1;

  function startBatch(): void {
    const timely = (totals.battles * BATCH_MILLISECONDS) / (performance.now() - started + 1) / runner.lanes;
    const left = battles - first + 1;
    // Toward the end batches shrink, so that the lanes finish together.
    const fairShare = Math.max(left / (runner.lanes * BATCHES_A_LANE), timely / MOST_SHRINKAGE);
    const count = Math.max(1, Math.floor(Math.min(timely, fairShare, left, LARGEST_BATCH)));
    const batch = runner.play({ plan, first, count }, signal);
    // A failure is met when this batch's turn comes, unless the playtest has stopped by then.
    batch.catch(() => undefined);
    underWay.push(batch);
    first += count;
  }

  try {
    while (totals.battles < battles) {
      signal?.throwIfAborted();
      while (first <= battles && underWay.length < runner.lanes * BATCHES_A_LANE) startBatch();
      addTotals(totals, await underWay.shift()!);
      onProgress?.(resultsOf(plan, totals));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return resultsOf(plan, totals);
}
