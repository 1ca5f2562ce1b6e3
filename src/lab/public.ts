// The lab's part of the library. Every name here is a promise to users.
export type {
  Market,
  MeasuredUnit,
  Measures,
  PackChanges,
  Study,
  Tally,
  Trial,
  Ware,
  Watcher,
} from '../contract/measures.ts';
export { BatchPlayer, type Batch, type Played } from './batch.ts';
export { withChanges, withValues, type Values } from './changes.ts';
export { compare, planComparison, type ComparePlan, type Comparison } from './compare.ts';
export { costsAsHouseRule, type Priced } from './costs.ts';
export { comparisonAsCsv, pricesAsCsv, resultsAsCsv, studyAsCsv, sweepAsCsv } from './csv.ts';
export type { Details } from './details.ts';
export type { Estimate, Interval } from './interval.ts';
export { runJob, usualBattles, type Harvest, type Job } from './job.ts';
export type { Duel, PricePlan, Prices } from './ledger.ts';
export { planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
export { playtest } from './playtest.ts';
export { planPricing, price, type PriceOptions } from './price.ts';
export { recordBattle } from './record.ts';
export { comparisonReport } from './report/compare.ts';
export type { Finding, Report } from './report/model.ts';
export { reportAsHtml, type PageOptions } from './report/page.ts';
export { playtestReport } from './report/playtest.ts';
export { priceReport } from './report/price.ts';
export { studyReport } from './report/study.ts';
export { sweepReport } from './report/sweep.ts';
export { planJob, type JobRequest } from './request.ts';
export type { PlaytestResults } from './results.ts';
export { thisThread, type Headway, type Runner, type RunOptions } from './series.ts';
export { planStudy, runStudy, type StudyPlan, type StudyResults } from './study.ts';
export { planSweep, sweep, type Sweep, type SweepPlan, type SweepPoint } from './sweep.ts';
export type { Valuation } from './valuation.ts';
export { readAxis, type Axis } from './vary.ts';
