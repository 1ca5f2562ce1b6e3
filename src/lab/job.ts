import type { System } from '../contract/system.ts';
import type { Language } from '../text/language.ts';
import { compare, type ComparePlan, type Comparison } from './compare.ts';
import { costsAsHouseRule, type Priced } from './costs.ts';
import { comparisonAsCsv, pricesAsCsv, resultsAsCsv, studyAsCsv, sweepAsCsv } from './csv.ts';
import type { PricePlan, Prices } from './ledger.ts';
import type { PlaytestPlan } from './plan.ts';
import { playtest } from './playtest.ts';
import { price } from './price.ts';
import { comparisonReport } from './report/compare.ts';
import type { Report } from './report/model.ts';
import { playtestReport } from './report/playtest.ts';
import { priceReport } from './report/price.ts';
import { studyReport } from './report/study.ts';
import { sweepReport } from './report/sweep.ts';
import type { PlaytestResults } from './results.ts';
import type { Runner, RunOptions } from './series.ts';
import { runStudy, type StudyPlan, type StudyResults } from './study.ts';
import { sweep, type Sweep, type SweepPlan } from './sweep.ts';
import type { Fault } from './totals.ts';

/** Anything that the lab can be asked to do, checked and ready. It is plain data. */
export type Job =
  | { tool: 'playtest'; plan: PlaytestPlan }
  | { tool: 'compare'; plan: ComparePlan }
  | { tool: 'sweep'; plan: SweepPlan }
  | { tool: 'price'; plan: PricePlan; priced: Priced; duels: number }
  | { tool: 'study'; plan: StudyPlan };

/** What came of a job, in each form that it can take. */
export interface Harvest {
  /** What `--json` prints. */
  results: object;
  /** For each of the report's variants. */
  faults: { count: number; first: readonly Fault[] }[];
  report(language: Language): Report;
  csv(): string;
  /** New costs, as YAML. */
  houseRule?: string | undefined;
}

const USUAL_BATTLES = { playtest: 1000, compare: 1000, sweep: 500 };
/** Enough to know each worth to about a tenth. */
const BATTLES_A_WARE = 200;

/** For each variant. */
export function usualBattles(job: Job): number {
  if (job.tool === 'study') return job.plan.study.battles;
  return job.tool === 'price' ? BATTLES_A_WARE * job.plan.wares.length : USUAL_BATTLES[job.tool];
}

const faultsIn = (...all: PlaytestResults[]): Harvest['faults'] =>
  all.map(({ faults, firstFaults }) => ({ count: faults, first: firstFaults }));

/** Runs any job in the same way, for the command and the app. */
export function runJob(
  system: System,
  runner: Runner,
  job: Job,
  options: RunOptions<Harvest>,
): Promise<Harvest> {
  const { onProgress } = options;
  const harvesting = <Results extends object>(
    run: (own: RunOptions<Results>) => Promise<Results>,
    forms: (results: Results) => Omit<Harvest, 'results'>,
  ): Promise<Harvest> => {
    const harvest = (results: Results): Harvest => ({ results, ...forms(results) });
    return run({
      ...options,
      onProgress: onProgress && ((soFar, headway) => onProgress(harvest(soFar), headway)),
    }).then(harvest);
  };
  switch (job.tool) {
    case 'playtest':
      return harvesting(
        (own: RunOptions<PlaytestResults>) => playtest(runner, job.plan, own),
        (results) => ({
          faults: faultsIn(results),
          report: (language) => playtestReport(system, job.plan, results, language),
          csv: () => resultsAsCsv(results),
        }),
      );
    case 'compare':
      return harvesting(
        (own: RunOptions<Comparison>) => compare(runner, job.plan, own),
        (results) => ({
          faults: faultsIn(results.before, results.after),
          report: (language) => comparisonReport(system, job.plan, results, language),
          csv: () => comparisonAsCsv(results),
        }),
      );
    case 'sweep':
      return harvesting(
        (own: RunOptions<Sweep>) => sweep(runner, job.plan, own),
        (results) => ({
          faults: faultsIn(...results.points.map((point) => point.results)),
          report: (language) => sweepReport(system, job.plan, results, language),
          csv: () => sweepAsCsv(results),
        }),
      );
    case 'study':
      return harvesting(
        (own: RunOptions<StudyResults>) => runStudy(runner, job.plan, own),
        (results) => ({
          faults: faultsIn(...results.trials.map((trial) => trial.results)),
          report: (language) => studyReport(system, job.plan, results, language),
          csv: () => studyAsCsv(results),
        }),
      );
    case 'price':
      return harvesting(
        (own: RunOptions<Prices>) => price(runner, job.plan, { ...own, duels: job.duels }),
        (results) => {
          const houseRule = costsAsHouseRule(system, job.priced, results);
          const among = (duel: boolean): Fault[] =>
            results.firstFaults.filter((fault) => fault.duel === duel);
          return {
            faults: [
              { count: results.faults, first: among(false) },
              { count: 0, first: among(true) },
            ],
            report: (language) => priceReport(system, job.plan, results, language, houseRule),
            csv: () => pricesAsCsv(results),
            houseRule,
          };
        },
      );
  }
}
