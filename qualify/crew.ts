import { Piscina } from 'piscina';

/** A worker writes here the number of what it has in hand, so that it can be named if it never comes back. */
export type Pulse = Int32Array;

export interface Lost {
  lostAt: number;
  cause: string;
}

const HEAP = { maxYoungGenerationSizeMb: 32, maxOldGenerationSizeMb: 1024 };
const PATIENCE_SECONDS = 60;

/** Worker threads for work that may hang or run out of memory. */
export class Crew {
  readonly #pool: Piscina;
  readonly #threads: number;

  constructor(worker: URL, threads: number) {
    this.#threads = threads;
    this.#pool = new Piscina({
      filename: worker.href,
      minThreads: threads,
      maxThreads: threads,
      resourceLimits: HEAP,
    });
  }

  /** Keeps one item in hand for each thread. */
  async share<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const waiting = items.values();
    const lane = async (): Promise<void> => {
      for (const item of waiting) await work(item);
    };
    await Promise.all(Array.from({ length: this.#threads }, lane));
  }

  async run<Value>(job: object): Promise<Value | Lost> {
    const pulse: Pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const stop = new AbortController();
    let [last, stillFor] = [0, 0];
    const watch = setInterval(() => {
      stillFor = pulse[0] === last ? stillFor + 1 : 0;
      last = pulse[0]!;
      if (stillFor >= PATIENCE_SECONDS) stop.abort();
    }, 1000);
    try {
      return (await this.#pool.run({ ...job, pulse }, { signal: stop.signal })) as Value;
    } catch (error) {
      const cause = stop.signal.aborted ? `It was stuck for ${PATIENCE_SECONDS} seconds.` : String(error);
      return { lostAt: pulse[0]!, cause };
    } finally {
      clearInterval(watch);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
