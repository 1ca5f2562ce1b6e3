// The lab's part of the library. Every name here is a promise to users.
export { resultsAsCsv } from './csv.ts';
export { planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
export { playtest, thisThread, type PlaytestOptions, type Runner } from './playtest.ts';
export { recordBattle } from './record.ts';
export type { PlaytestResults } from './results.ts';
export type { Market, Measures, PackChanges, Study, Tally, Trial, Watcher } from '../contract/measures.ts';
