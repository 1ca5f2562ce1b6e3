import { useEffect, useState } from 'react';
import type { Problem } from '../../text/problem.ts';
import { problemsIn } from '../worker/errors.ts';
import { previewer } from './printer.ts';
import type { Job, Outline } from './worker.ts';

/** So that a number is laid out once it is typed, and not for each of its digits. */
const PAUSE_MILLISECONDS = 200;

interface Outlined {
  /** The last that could be made: it stays while the form is mended. */
  outline?: Outline;
  problems?: readonly Problem[];
  job?: () => Promise<Job>;
}

/** What a job would make. `job` must be memoised. */
export function useOutline(job: () => Promise<Job>): Omit<Outlined, 'job'> & { stale: boolean } {
  const [outlined, setOutlined] = useState<Outlined>({});
  useEffect(() => {
    let wanted = true;
    const layOut = (): void =>
      void previewer
        .ask(async (press) => (wanted ? press.outline(await job()) : undefined))
        .then(
          (outline) => wanted && setOutlined({ outline, job }),
          (error: unknown) =>
            wanted && setOutlined(({ outline }) => ({ outline, problems: problemsIn(error), job })),
        );
    const timer = setTimeout(layOut, PAUSE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [job]);
  return { outline: outlined.outline, problems: outlined.problems, stale: outlined.job !== job };
}
