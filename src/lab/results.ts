import { scenarioOf } from '../content/pack.ts';
import { detailsOf, type Details } from './details.ts';
import { floored, meanOf, rateOf, type Estimate, type Interval } from './interval.ts';
import type { PlaytestPlan } from './plan.ts';
import type { Fault, Totals } from './totals.ts';

/** An average over the battles. A single battle gives no interval. */
export interface Average {
  mean: number;
  interval?: Interval | undefined;
}

/** So many battles, and the interval for their share of all. */
export interface Counted {
  battles: number;
  interval: Interval;
}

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
  turns: Average & { lengths: ({ turns: number } & Counted)[] };
  /** Questions asked in a battle, forced ones included. */
  decisions: Average;
  /** In the scenario's order. */
  sides: { id: string; wins: number; interval: Interval }[];
  /** In the order given. */
  bots: { name: string; wins: number; interval: Interval }[];
  /** The commonest first. */
  endings: ({ reason: string } & Counted)[];
  /** The system's final counts. `battles` counts those in which the measure was not zero. */
  measures: ({ name: string; battles: number } & Average)[];
  /** The battles in which each ability of the pack came into play, if they were counted. */
  abilities?: ({ id: string } & Counted)[];
  firstFaults: Fault[];
  /** The rest of a report, if the plan asked for it. */
  details?: Details;
}

export function endedIn({ battles, faults }: Pick<PlaytestResults, 'battles' | 'faults'>): number {
  return battles - faults;
}

function byName(counts: Readonly<Record<string, number>>): [string, number][] {
  return Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function resultsOf(plan: PlaytestPlan, totals: Totals): PlaytestResults {
  const { setup } = plan;
  const ended = endedIn(totals);
  const average = ({ value, interval }: Estimate): Average => ({ mean: value, interval });
  const usualCount = (sum: number, squares: number): Average => average(floored(meanOf(ended, sum, squares)));
  const counted = (battles = 0): Counted => ({ battles, interval: rateOf(battles, ended).interval });
  const record = (wins = 0): { wins: number; interval: Interval } => ({
    wins,
    interval: counted(wins).interval,
  });
  const lengths = Object.entries(totals.lengths).map(([turns, battles]) => ({
    turns: Number(turns),
    ...counted(battles),
  }));
  const sumOfTurns = (power: number): number =>
    lengths.reduce((sum, { turns, battles }) => sum + turns ** power * battles, 0);
  const used = new Map(Object.entries(totals.abilities));
  return {
    scenario: `${setup.pack.system}/${setup.scenario}`,
    seed: plan.seed,
    battles: totals.battles,
    draws: totals.draws,
    drawInterval: counted(totals.draws).interval,
    faults: totals.faults,
    turns: { ...usualCount(sumOfTurns(1), sumOfTurns(2)), lengths },
    decisions: usualCount(totals.decisions, totals.decisionSquares),
    sides: scenarioOf(setup).sides.map(({ id }, side) => ({ id, ...record(totals.sideWins[side]) })),
    bots: plan.bots.map((name, bot) => ({ name, ...record(totals.botWins[bot]) })),
    endings: byName(totals.endings)
      .map(([reason, battles]) => ({ reason, ...counted(battles) }))
      .sort((a, b) => b.battles - a.battles),
    measures: byName(totals.measureSums).map(([name, sum]) => ({
      name,
      ...average(meanOf(ended, sum, totals.measureSquares[name]!)),
      battles: totals.measureBattles[name]!,
    })),
    ...(plan.countAbilities && {
      abilities: Object.keys(setup.pack.abilities).map((id) => ({ id, ...counted(used.get(id)) })),
    }),
    firstFaults: totals.firstFaults,
    ...(plan.details && { details: detailsOf(plan, totals) }),
  };
}
