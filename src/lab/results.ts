import { scenarioOf } from '../content/pack.ts';
import { wilsonInterval, type Interval } from './interval.ts';
import type { PlaytestPlan } from './plan.ts';
import type { Fault, Totals } from './totals.ts';

/** What `playtest --json` prints. Rates and means are over the battles that ended; intervals are 95%. */
export interface PlaytestResults {
  scenario: string;
  seed: number;
  /** Wins, draws and faults together. */
  battles: number;
  draws: number;
  drawInterval: Interval;
  faults: number;
  /** `lengths` has the number of battles that took so many turns. */
  turns: { mean: number; lengths: { turns: number; battles: number }[] };
  /** Questions asked in a battle, forced ones included. */
  decisions: { mean: number };
  /** In the scenario's order. */
  sides: { id: string; wins: number; interval: Interval }[];
  /** In the order given. */
  bots: { name: string; wins: number; interval: Interval }[];
  /** The commonest first. */
  endings: { reason: string; battles: number }[];
  /** The system's own. `battles` counts those in which the measure was not zero. */
  measures: { name: string; mean: number; battles: number }[];
  /** The battles in which each ability of the pack came into play, if they were counted. */
  abilities?: { id: string; battles: number }[];
  firstFaults: Fault[];
}

const rounded = (value: number): number => Number(value.toFixed(6));

function byName(counts: Readonly<Record<string, number>>): [string, number][] {
  return Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function resultsOf(plan: PlaytestPlan, totals: Totals): PlaytestResults {
  const { setup } = plan;
  const ended = totals.battles - totals.faults;
  const mean = (sum: number): number => (ended === 0 ? 0 : rounded(sum / ended));
  const interval = (count: number): Interval => wilsonInterval(count, ended).map(rounded) as Interval;
  const record = (wins = 0): { wins: number; interval: Interval } => ({ wins, interval: interval(wins) });
  const lengths = Object.entries(totals.lengths).map(([turns, battles]) => ({ turns: +turns, battles }));
  const used = new Map(Object.entries(totals.abilities));
  return {
    scenario: `${setup.pack.system}/${setup.scenario}`,
    seed: plan.seed,
    battles: totals.battles,
    draws: totals.draws,
    drawInterval: interval(totals.draws),
    faults: totals.faults,
    turns: { mean: mean(lengths.reduce((sum, { turns, battles }) => sum + turns * battles, 0)), lengths },
    decisions: { mean: mean(totals.decisions) },
    sides: scenarioOf(setup).sides.map(({ id }, side) => ({ id, ...record(totals.sideWins[side]) })),
    bots: plan.bots.map((name, bot) => ({ name, ...record(totals.botWins[bot]) })),
    endings: byName(totals.endings)
      .map(([reason, battles]) => ({ reason, battles }))
      .sort((a, b) => b.battles - a.battles),
    measures: byName(totals.measureSums).map(([name, sum]) => ({
      name,
      mean: mean(sum),
      battles: totals.measureBattles[name]!,
    })),
    ...(plan.countAbilities && {
      abilities: Object.keys(setup.pack.abilities).map((id) => ({ id, battles: used.get(id) ?? 0 })),
    }),
    firstFaults: totals.firstFaults,
  };
}
