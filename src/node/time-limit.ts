import { createContext, Script } from 'node:vm';
import type { TimeLimit } from '../lab/time-limit.ts';

/** A script's timeout interrupts whatever the script calls, and leaves the thread fit to go on. */
export function timeLimit(seconds: number): TimeLimit {
  const script = new Script('work()');
  const context = createContext();
  return (work) => {
    context.work = work;
    try {
      script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
      throw error;
    }
  };
}
