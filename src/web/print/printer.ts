import { wrap, type Remote } from 'comlink';
import { InputError } from '../../text/problem.ts';
import { printMessages } from './messages.ts';
import type { Press } from './worker.ts';

/** A worker that starts when it is first asked for something, and does one thing at a time. */
export class Printer {
  private thread: { worker: Worker; press: Remote<Press>; ended: PromiseWithEnd } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Gives `undefined` if the worker is stopped first. */
  ask<Value>(work: (press: Remote<Press>) => Promise<Value>): Promise<Value | undefined> {
    const turn = this.queue.then(() => {
      const { press, ended } = (this.thread ??= this.start());
      return Promise.race([work(press), ended.promise]);
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  stop(failure?: Error): void {
    this.thread?.worker.terminate();
    this.thread?.ended.end(failure);
    this.thread = undefined;
  }

  private start(): NonNullable<Printer['thread']> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => this.stop(InputError.of(printMessages.notLoaded)));
    return { worker, press: wrap<Press>(worker), ended: promiseWithEnd() };
  }
}

interface PromiseWithEnd {
  promise: Promise<undefined>;
  end: (failure?: Error) => void;
}

function promiseWithEnd(): PromiseWithEnd {
  let end!: PromiseWithEnd['end'];
  const promise = new Promise<undefined>((resolve, reject) => {
    end = (failure) => (failure ? reject(failure) : resolve(undefined));
  });
  return { promise, end };
}

/** Follows the form. */
export const previewer = new Printer();
