import { workerData } from 'piscina';
import { timeLimit } from '../../node/time-limit.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { SECONDS } from '../limits.ts';
import { Errands } from './errands.ts';
import { catalogueWith } from './shipped.ts';
import { Tables } from './tables.ts';

export type Trade = 'tables' | 'errands';

export interface Call {
  name: string;
  args: unknown[];
}

/** An error that crosses threads keeps only its message, so problems travel as data. */
export type Reply = { value: unknown } | { problems: readonly Problem[] };

const worker: object =
  (workerData as Trade) === 'tables'
    ? new Tables(catalogueWith([]), timeLimit(SECONDS.step))
    : new Errands(catalogueWith, timeLimit(SECONDS.thought));

export default async function call({ name, args }: Call): Promise<Reply> {
  try {
    return { value: await (worker as Record<string, (...args: unknown[]) => unknown>)[name]!(...args) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}
