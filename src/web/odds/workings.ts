import { useEffect, useState } from 'react';
import type { Settings } from '../../content/settings.ts';
import type { Problem } from '../../text/problem.ts';
import { Store, useStore } from '../frame/store.ts';
import { problemsIn } from '../worker/errors.ts';
import type { Sum } from './calculations.ts';
import { calculator } from './calculator.ts';
import { bodyAt, titleOf, type Line } from './lines.ts';
import type { Query } from './query.ts';
import { Series } from './series.ts';

export interface Result {
  series?: Series;
  settings?: Settings;
  problems?: readonly Problem[];
}

/** One line's odds. While it is at fault or being worked out, the series is its last good one, and is `stale`. */
export interface Answer extends Result {
  line: Line;
  /** The name of the series. */
  title: string;
  stale: boolean;
  /** For a line that varies, each value of N, with its result once there is one. */
  steps: { value: number; result: Result | undefined }[];
}

export interface Progress {
  answers: Answer[];
  done: number;
  total: number;
  stopped: boolean;
}

export type Job = Pick<Query, 'depth' | 'from' | 'to' | 'at'> & { lines: readonly Line[] };

export function sumOf(line: Line, value: number, depth: number): Sum {
  return { body: bodyAt(line, value), isProcedure: line.isProcedure, depth };
}

function stepsOf(line: Line, { from, to, depth }: Job): { value: number; sum: Sum }[] {
  return Array.from({ length: line.varies ? to - from + 1 : 0 }, (_, index) => ({
    value: from + index,
    sum: { ...sumOf(line, from + index, depth), brief: true },
  }));
}

const keyOf = (sum: Sum): string => JSON.stringify(sum);

/** Works through one job after another, and keeps each result for as long as the page shows it. */
class Workings {
  readonly progress = new Store<Progress>({ answers: [], done: 0, total: 0, stopped: false });
  private results = new Map<string, Result>();
  private running = new AbortController();

  readonly stop = (): void => {
    this.running.abort();
    this.progress.set({ ...this.progress.get(), stopped: true });
  };

  async follow(job: Job): Promise<void> {
    const { signal } = (this.running = new AbortController());
    const sums = [
      ...job.lines.map((line) => sumOf(line, job.at, job.depth)),
      ...job.lines.flatMap((line) => stepsOf(line, job).map(({ sum }) => sum)),
    ];
    const wanted = new Map(sums.map((sum) => [keyOf(sum), sum]));
    this.results = new Map([...this.results].filter(([key]) => wanted.has(key)));
    this.publish(job, wanted.size);
    for (const [key, sum] of wanted) {
      if (this.results.has(key)) continue;
      const result = await calculator
        .ask((remote) => remote.work(sum), signal)
        .then(
          ({ table, settings }): Result => ({ series: new Series(table), settings }),
          (error: unknown): Result => ({ problems: problemsIn(error) }),
        );
      if (signal.aborted) return;
      this.results.set(key, result);
      this.publish(job, wanted.size);
    }
  }

  private publish(job: Job, total: number): void {
    const { lines, at, depth } = job;
    const before = this.progress.get().answers;
    const found = lines.map((line) => this.results.get(keyOf(sumOf(line, at, depth))));
    const answers = lines.map((line, index): Answer => {
      const result = found[index];
      const steps = stepsOf(line, job).map(({ value, sum }) => ({
        value,
        result: this.results.get(keyOf(sum)),
      }));
      const fresh = { ...result, line, steps, title: titleOf(line, at), stale: false };
      const last = before[index];
      if (result?.series || !last?.series || found.some((other) => other?.series === last.series))
        return fresh;
      return { ...fresh, series: last.series, settings: last.settings, title: last.title, stale: true };
    });
    this.progress.set({ answers, done: this.results.size, total, stopped: false });
  }
}

export type Working = Progress & { stop: () => void; resume: () => void };

/** `job` must be memoised. */
export function useWorkings(job: Job): Working {
  const [workings] = useState(() => new Workings());
  useEffect(() => {
    void workings.follow(job);
    return workings.stop;
  }, [workings, job]);
  return { ...useStore(workings.progress), stop: workings.stop, resume: () => void workings.follow(job) };
}
