import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Batch, Played } from '../lab/batch.ts';
import type { Runner } from '../lab/series.ts';
import { installed } from './installed.ts';
import type { RecordJob, WorkerSettings } from './worker.ts';

export interface ThreadOptions {
  /** The default is one for each core. */
  threads?: number;
  /** The files of users' own systems, which each thread imports. */
  plugins?: readonly string[];
  /** How long one battle may take before it is counted as stuck. The default is 30, and more for the general. */
  patienceSeconds?: number;
}

/** A battle's garbage dies young. Left to itself, V8 lets it pile up in proportion to the machine's memory. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

/** Worker threads for any number of playtests. Close them when done. */
export class Threads implements Runner {
  readonly lanes: number;
  readonly #pool: Piscina;

  constructor({ threads = availableParallelism(), plugins = [], patienceSeconds }: ThreadOptions = {}) {
    this.lanes = threads;
    this.#pool = new Piscina({
      filename: installed('dist/node/worker.js'),
      workerData: { plugins, patienceSeconds } satisfies WorkerSettings,
      minThreads: threads,
      maxThreads: threads,
      resourceLimits: HEAP,
    });
  }

  play(batch: Batch, signal?: AbortSignal): Promise<Played> {
    return this.#run('default', batch, signal);
  }

  /** The text of a save of one of a plan's battles. */
  record(job: RecordJob, signal?: AbortSignal): Promise<string> {
    return this.#run('record', job, signal);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #run<Value>(name: string, job: object, signal: AbortSignal | undefined): Promise<Value> {
    // Every job under way listens to the signal, and Node takes more than ten listeners for a leak.
    if (signal) setMaxListeners(0, signal);
    return this.#pool.run(job, { name, signal }) as Promise<Value>;
  }
}
