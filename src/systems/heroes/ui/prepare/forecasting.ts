import { useEffect, useState } from 'react';
import { InputError, type Problem } from '../../../../text/problem.ts';
import { desk } from '../../../../web/worker/connect.ts';
import { problemsIn } from '../../../../web/worker/errors.ts';
import { filesOf, PLANNED } from './errands.ts';
import type { Forecasting } from './forecast-worker.ts';

const PAUSE_MILLISECONDS = 350;

interface Outlook extends Partial<Forecasting> {
  /** The pack that the forecast is of. */
  of?: string;
  /** The last pack that could not be read, since its form is not finished. */
  unfinished?: string;
  problems?: readonly Problem[];
}

/** Forecasts a pack in a worker, and starts afresh at each pause in the typing. The last answer stays meanwhile. */
export function useForecast(pack: string | undefined): Outlook {
  const [outlook, setOutlook] = useState<Outlook>({});
  useEffect(() => {
    if (pack === undefined) return;
    let worker: Worker | undefined;
    let wanted = true;
    const start = async (): Promise<void> => {
      const setup = await desk.setupOf(PLANNED, filesOf(pack));
      if (!wanted) return;
      worker = new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Forecasting>) => setOutlook({ ...data, of: pack });
      worker.onerror = ({ message }) => setOutlook({ problems: problemsIn(message) });
      worker.postMessage(setup);
    };
    const fail = (error: unknown): void =>
      setOutlook((last) =>
        error instanceof InputError ? { ...last, unfinished: pack } : { problems: problemsIn(error) },
      );
    const pause = setTimeout(() => void start().catch(fail), PAUSE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(pause);
      worker?.terminate();
    };
  }, [pack]);
  return outlook;
}
