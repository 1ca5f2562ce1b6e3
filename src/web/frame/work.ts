import { useEffect, useState } from 'react';
import type { Problem } from '../../text/problem.ts';
import { problemsIn } from '../worker/errors.ts';

export interface Loaded<Value> {
  /** The last value that loaded: it stays while the next is on its way. */
  value?: Value;
  problems?: readonly Problem[];
}

/** Runs `load` whenever it changes, so it must be memoised. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded(({ value }) => ({ value, problems: problemsIn(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded;
}

export interface Task {
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  problems: readonly Problem[] | undefined;
}

/** Work that a button starts, and what went wrong with it. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<readonly Problem[]>();
  const run = (work: () => Promise<unknown>): void => {
    if (busy) return;
    setBusy(true);
    setProblems(undefined);
    work()
      .catch((error: unknown) => setProblems(problemsIn(error)))
      .finally(() => setBusy(false));
  };
  return { run, busy, problems };
}
