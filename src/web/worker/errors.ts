import { transferHandlers } from 'comlink';
import { InputError, type Problem } from '../../text/problem.ts';

export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  const cause = error instanceof Error ? error.message : String(error);
  const message = {
    en: `Something went wrong in Sandtable (${cause}). Reload the page to try again.`,
    fr: `Une erreur s’est produite dans Sandtable (${cause}). Rechargez la page pour réessayer.`,
  };
  return [{ place: {}, message }];
}

/** Lets an error keep its places and both its languages on the way out of the worker. Both ends call it. */
export function carryProblems(): void {
  const thrown = transferHandlers.get('throw')!;
  transferHandlers.set('throw', {
    canHandle: (value): value is unknown => thrown.canHandle(value),
    serialize: (wrapped) => [problemsIn((wrapped as { value: unknown }).value), []],
    deserialize(problems) {
      throw new InputError(problems as Problem[]);
    },
  });
}
