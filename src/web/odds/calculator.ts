import { wrap, type Remote } from 'comlink';
import { InputError } from '../../text/problem.ts';
import { oddsMessages } from './messages.ts';
import type { Calculations } from './worker.ts';

/** Work that is no longer wanted gets this long to finish, since a new worker takes about as long to start. */
const GRACE_MILLISECONDS = 150;

interface Thread {
  worker: Worker;
  remote: Remote<Calculations>;
  /** Rejects if the worker fails to load, since calls to it would then wait for ever. */
  broken: Promise<never>;
}

export type Work<Value> = (remote: Remote<Calculations>) => Promise<Value>;

/** Does one calculation at a time in a worker, which is ended and replaced if it is busy with one that is given up. */
class Calculator {
  private thread: Thread | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  ask<Value>(work: Work<Value>, signal = new AbortController().signal): Promise<Value> {
    const turn = this.queue.then(() => this.run(work, signal));
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private start(): Thread {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const broken = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        this.end();
        reject(InputError.of(oddsMessages.noWorker));
      });
    });
    return { worker, remote: wrap<Calculations>(worker), broken };
  }

  private end(): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private async run<Value>(work: Work<Value>, signal: AbortSignal): Promise<Value> {
    const { remote, broken } = (this.thread ??= this.start());
    await Promise.race([remote.ready(), broken]);
    signal.throwIfAborted();
    const finished = new AbortController();
    const givenUp = new Promise<never>((_, reject) => {
      const abandon = (): void => {
        if (finished.signal.aborted) return;
        this.end();
        reject(new Error('The calculation was given up.'));
      };
      signal.addEventListener('abort', () => setTimeout(abandon, GRACE_MILLISECONDS), {
        signal: finished.signal,
      });
    });
    return Promise.race([work(remote), broken, givenUp]).finally(() => finished.abort());
  }
}

/** Follows the typing. */
export const calculator = new Calculator();

/** Serves the forms, the buttons and the fractions, so that a long calculation holds none of them up. */
export const clerk = new Calculator();
