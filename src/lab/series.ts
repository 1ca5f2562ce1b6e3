import type { System } from '../contract/system.ts';
import { sum } from '../dice/chance.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { BatchPlayer, type Batch, type Played } from './batch.ts';
import type { PlaytestPlan } from './plan.ts';

/** Somewhere to play batches: this thread, worker threads or a browser's workers. */
export interface Runner {
  /** How many batches it plays at once. */
  readonly lanes: number;
  /** Rejects once the signal aborts. */
  play(batch: Batch, signal?: AbortSignal): Promise<Played>;
}

/** Battles fought, over all the variants, and how many there will be as far as can yet be told. */
export interface Headway {
  done: number;
  goal: number;
}

export interface RunOptions<Results> {
  /** For each variant. With `precision`, it is the most. */
  battles: number;
  /** Go on until the interval reaches no further than this either side: 0.01 is one point. */
  precision?: number | undefined;
  /** Ends the run early. The results are then those of a run of fewer battles. */
  signal?: AbortSignal | undefined;
  /** Called a few times a second. */
  onProgress?: ((soFar: Results, headway: Headway) => void) | undefined;
}

/** Makes something of a run's battles. */
export interface Collector<Results> {
  /** The same battles under each plan. They come in order. */
  take(first: number, played: readonly Played[]): void;
  results(): Results;
  /** How far the widest interval that matters reaches either side. */
  margin(): number;
}

/** A battle's number is 32 bits of its seed. */
export const MOST_BATTLES = 1_000_000_000;
export const FINEST_PRECISION = 0.0005;
export const COARSEST_PRECISION = 0.5;

/** Long enough that handing a batch over costs nothing, short enough for a lively progress bar. */
const BATCH_MILLISECONDS = 150;
const PROGRESS_MILLISECONDS = 100;
const LARGEST_BATCH = 2000;
const MOST_SHRINKAGE = 4;
/** Totals are added in order, so lanes need work in hand while they wait for the oldest batch. */
const BATCHES_A_LANE = 3;
/** Precision is judged only at multiples of this, which no number of threads can change. */
const STAGE = 100;
/** An early margin or pace is itself rough, so it is not trusted too far ahead. */
const MOST_GROWTH = 8;

const complaint = textsFrom({
  badCount: {
    en: 'A playtest has from 1 to {most, number} battles.',
    fr: 'Un essai compte de 1 à {most, number} batailles.',
  },
  badPrecision: {
    en: 'A precision is from {least, number, ::percent .##} to {most, number, ::percent}.',
    fr: 'Une précision va de {least, number, ::percent .##} à {most, number, ::percent}.',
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

export function checkRun({ battles, precision }: Pick<RunOptions<unknown>, 'battles' | 'precision'>): void {
  if (!Number.isInteger(battles) || battles < 1 || battles > MOST_BATTLES) {
    throw InputError.of(complaint('badCount', { most: MOST_BATTLES }));
  }
  if (precision !== undefined && !(precision >= FINEST_PRECISION && precision <= COARSEST_PRECISION)) {
    throw InputError.of(complaint('badPrecision', { least: FINEST_PRECISION, most: COARSEST_PRECISION }));
  }
}

/** The battles that should fill a batch's time. The time that threads take to start, or to answer, has no say. */
function timelyAfter(played: readonly Played[]): number {
  const milliseconds = sum(played.map((batch) => batch.milliseconds)) / played.length;
  return played[0]!.winners.length * Math.min(MOST_GROWTH, BATCH_MILLISECONDS / milliseconds);
}

/** Has bots fight the same numbered battles under each plan. What comes of it depends on nothing but the plans and the options. */
export async function fightSeries<Results>(
  runner: Runner,
  plans: readonly PlaytestPlan[],
  options: RunOptions<Results>,
  collector: Collector<Results>,
): Promise<Results> {
  checkRun(options);
  const { battles, precision, signal, onProgress } = options;
  const underWay: Promise<Played[]>[] = [];
  const inHand = Math.max(2, Math.ceil((runner.lanes * BATCHES_A_LANE) / plans.length));
  let [done, begun, told] = [0, 0, -Infinity];
  let stop = precision === undefined ? battles : Math.min(battles, STAGE);
  let goal = stop;
  let timely = 1;

  function startSlice(): void {
    const left = stop - begun;
    // Toward the end batches shrink, so that the lanes finish together.
    const fairShare = Math.max(left / inHand, timely / MOST_SHRINKAGE);
    const count = Math.max(1, Math.floor(Math.min(timely, fairShare, left, LARGEST_BATCH)));
    const slice = Promise.all(plans.map((plan) => runner.play({ plan, first: begun + 1, count }, signal)));
    // A failure is met when this slice's turn comes, unless the run has stopped by then.
    slice.catch(() => undefined);
    underWay.push(slice);
    begun += count;
  }

  function planNextStage(): void {
    const shortfall = precision === undefined ? 0 : collector.margin() / precision;
    if (shortfall <= 1) return;
    goal = Math.min(battles, STAGE * Math.ceil((done * shortfall ** 2) / STAGE));
    stop = Math.min(goal, done * MOST_GROWTH);
  }

  try {
    while (done < stop) {
      signal?.throwIfAborted();
      while (begun < stop && underWay.length < inHand) startSlice();
      const played = await underWay.shift()!;
      collector.take(done + 1, played);
      done += played[0]!.winners.length;
      timely = timelyAfter(played);
      if (done === stop) planNextStage();
      if (!onProgress || performance.now() - told < PROGRESS_MILLISECONDS) continue;
      onProgress(collector.results(), { done: done * plans.length, goal: goal * plans.length });
      told = performance.now();
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return collector.results();
}
