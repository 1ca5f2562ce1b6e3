import { wrap, type Remote } from 'comlink';
import { InputError } from '../../text/problem.ts';

const LOST = {
  en: 'Part of Sandtable did not load, or was stopped by the browser. Check your connection, then try again.',
  fr: 'Une partie de Sandtable ne s’est pas chargée, ou a été arrêtée par le navigateur. Vérifiez votre connexion, puis réessayez.',
};

/** A worker whose calls fail when it does. They would otherwise wait for ever. */
export class Thread<Api> {
  ended = false;
  private readonly worker: Worker;
  private readonly remote: Remote<Api>;
  private readonly callers = new Set<(error: Error) => void>();

  constructor(worker: Worker) {
    this.worker = worker;
    this.remote = wrap<Api>(worker);
    worker.addEventListener('error', (event) => {
      // Unhandled, it would also end the worker that started this one.
      event.preventDefault();
      this.end();
    });
  }

  ask<Value>(work: (remote: Remote<Api>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw InputError.of(LOST);
      this.callers.add(reject);
      void work(this.remote)
        .then(resolve, reject)
        .then(() => this.callers.delete(reject));
    });
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
    for (const reject of this.callers) reject(InputError.of(LOST));
  }
}
