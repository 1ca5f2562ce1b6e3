import type { Verdict } from '../clauses.ts';

export interface Cost {
  seconds: number;
  /** Over what the process held before the job. */
  megabytes: number;
  peakMegabytes: number;
  /** The size of the answer, where that is the measure of the job. */
  answer?: number;
  refusal?: string;
}

/** A cost, or why the process died. */
export type Measured = Cost | string;

export const CAP = { megabytes: 1024, seconds: 120 };
/** A job is compared with one so many times smaller. */
export const SCALE = 4;

/** What a clock and a garbage collector leave uncertain. A quadratic cost would be four times past its job. */
const SLACK = { factor: 1.5, seconds: 0.1, megabytes: 30 };

const spent = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

export function works(size: number, cost: Measured): Verdict {
  const clause = `${size.toLocaleString('en')} works, in under ${CAP.megabytes} MB`;
  if (typeof cost === 'string') return { clause, found: cost, met: false };
  const found = cost.refusal ?? `${spent(cost)}; ${cost.peakMegabytes.toFixed(0)} MB at the peak`;
  return { clause, found, met: cost.refusal === undefined && cost.peakMegabytes <= CAP.megabytes };
}

export function growsWithJob(small: Measured, large: Measured): Verdict {
  const clause = 'time and memory grow no faster than the job';
  if (typeof small === 'string' || typeof large === 'string' || small.refusal || large.refusal)
    return { clause, found: 'one of the two jobs was not done', met: false };
  const job = Math.max(SCALE, (large.answer ?? 0) / (small.answer ?? 1));
  const keepsUp = (key: 'seconds' | 'megabytes'): boolean =>
    large[key] <= small[key] * job * SLACK.factor + SLACK[key];
  return {
    clause,
    found: `${spent(small)} for a job ${job.toFixed(1)} times smaller`,
    met: keepsUp('seconds') && keepsUp('megabytes'),
  };
}

export function isRefused(what: string, refusal: RegExp, cost: Measured): Verdict {
  const clause = `${what} is clearly refused within a second`;
  if (typeof cost === 'string') return { clause, found: cost, met: false };
  const isClear = refusal.test(cost.refusal ?? '');
  const found = isClear ? spent(cost) : (cost.refusal ?? 'accepted');
  return { clause, found, met: isClear && cost.seconds <= 1 && cost.peakMegabytes <= CAP.megabytes };
}
