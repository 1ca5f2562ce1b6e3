import type { Remote } from 'comlink';
import type { Batch, Played } from '../../../lab/batch.ts';
import type { Runner } from '../../../lab/series.ts';
import type * as fighter from './fighter.ts';
import { Thread } from '../thread.ts';

type Fighter = typeof fighter;
type Work<Value> = (fighter: Remote<Fighter>) => Promise<Value>;

/** Each worker holds its own copy of the captains' tables. */
const MOST_LANES = 12;
/** On a machine with more cores than this, one is left for the page. */
const FEW_CORES = 4;
/** A worker that has warmed up is several times quicker than a new one, so it is given time to finish unwanted work. */
const GRACE_MILLISECONDS = 600;

function lanesFor(cores = 2): number {
  return Math.min(MOST_LANES, cores > FEW_CORES ? cores - 1 : cores);
}

const hire = (): Thread<Fighter> => new Thread(new Worker(location.href, { type: 'module' }));

/** The workers that fight the battles. Each takes the oldest waiting task when it is free. */
export class Crew implements Runner {
  readonly lanes = lanesFor(navigator.hardwareConcurrency);
  private readonly idle = Array.from({ length: this.lanes }, hire);
  private readonly waiting: ((thread: Thread<Fighter>) => void)[] = [];

  /** Has a system loaded before the first battle needs it. If that fails, the battle will say so. */
  muster(system: string): void {
    for (const thread of this.idle) thread.ask((free) => free.muster(system)).catch(() => undefined);
  }

  play(batch: Batch, signal?: AbortSignal): Promise<Played> {
    return this.run((free) => free.play(batch), signal);
  }

  /** Rejects as soon as the signal aborts. */
  run<Value>(work: Work<Value>, signal?: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      let [busy, timer]: [Thread<Fighter>?, number?] = [];
      const abandon = (): void => {
        reject(signal!.reason as Error);
        timer = self.setTimeout(() => busy?.end(), GRACE_MILLISECONDS);
      };
      signal?.addEventListener('abort', abandon);
      this.waiting.push((thread) => {
        busy = thread;
        const done = signal?.aborted ? Promise.resolve() : thread.ask(work).then(resolve, reject);
        void done.then(() => {
          signal?.removeEventListener('abort', abandon);
          clearTimeout(timer);
          this.idle.push(thread);
          this.dispatch();
        });
      });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const thread = this.idle.pop()!;
      this.waiting.shift()!(thread.ended ? hire() : thread);
    }
  }
}
