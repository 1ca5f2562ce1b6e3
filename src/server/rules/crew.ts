import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { installed } from '../../node/installed.ts';
import { InputError } from '../../text/problem.ts';
import { SECONDS } from '../limits.ts';
import { causeOf, Rebuff, type Log } from '../rebuff.ts';
import type { Errands } from './errands.ts';
import type { Tables } from './tables.ts';
import type { Call, Reply, Trade } from './worker.ts';

type Methods<Worker> = Record<keyof Worker, (...args: never[]) => unknown>;

/** Calls a method of an object that lives in another thread. */
export type Remote<Worker extends Methods<Worker>> = <Name extends keyof Worker & string>(
  name: Name,
  ...args: Parameters<Worker[Name]>
) => Promise<Awaited<ReturnType<Worker[Name]>>>;

/** Everyone who runs rules. They are kept apart so that no bot, upload or restart holds up a move. */
export interface Crew {
  /** A battle stays on one lane while it is in memory. */
  lanes: readonly Remote<Tables>[];
  clerks: Remote<Errands>;
  uploads: Remote<Errands>;
  bots: Remote<Errands>;
  close(): Promise<void>;
}

const MOST_THREADS = 4;
const UPLOADS_WAITING = 8;
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 1024 };

/** Threads start when they are first needed, and stop when they have long been idle. */
export function threadedCrew(idleMilliseconds: number, log: Log): Crew {
  const pools: Piscina[] = [];

  function pool(
    trade: Trade,
    maxThreads: number,
    { maxQueue = Infinity, seconds = 0 } = {},
  ): Remote<Tables> & Remote<Errands> {
    const threads = new Piscina<Call, Reply>({
      filename: installed('dist/server/rules/worker.js'),
      workerData: trade,
      minThreads: 0,
      maxThreads,
      idleTimeout: idleMilliseconds,
      // A lane's calls are short, and it should not wait on the main thread between them.
      concurrentTasksPerWorker: trade === 'tables' ? 64 : 1,
      resourceLimits: HEAP,
      recordTiming: false,
    });
    threads.on('error', (error) => log(`A thread stopped: ${causeOf(error)}`));
    pools.push(threads);
    return (async (name: string, ...args: unknown[]) => {
      if (threads.queueSize >= maxQueue) throw new Rebuff('busy');
      const signal = seconds > 0 ? AbortSignal.timeout(seconds * 1000) : undefined;
      const reply = await threads.run({ name, args }, { signal }).catch((error: unknown) => {
        throw signal?.aborted ? new Rebuff('busy') : error;
      });
      if ('problems' in reply) throw new InputError(reply.problems);
      return reply.value;
    }) as Remote<Tables> & Remote<Errands>;
  }

  const threads = Math.min(MOST_THREADS, availableParallelism());
  return {
    lanes: Array.from({ length: threads }, () => pool('tables', 1)),
    clerks: pool('errands', Math.ceil(threads / 2), { seconds: SECONDS.errand }),
    uploads: pool('errands', 1, { seconds: SECONDS.errand, maxQueue: UPLOADS_WAITING }),
    bots: pool('errands', threads),
    async close() {
      await Promise.all(pools.map((threads) => threads.destroy()));
    },
  };
}
