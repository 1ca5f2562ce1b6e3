import { workerData } from 'piscina';
import { GENERAL } from '../bots/roster.ts';
import { BatchPlayer, type Batch, type Played } from '../lab/batch.ts';
import type { PlaytestPlan } from '../lab/plan.ts';
import { recordBattle } from '../lab/record.ts';
import type { TimeLimit } from '../lab/time-limit.ts';
import { openCatalogue } from './plugins.ts';
import { timeLimit } from './time-limit.ts';

export interface WorkerSettings {
  plugins: readonly string[];
  patienceSeconds: number | undefined;
}

export interface RecordJob {
  plan: PlaytestPlan;
  battle: number;
  /** What the playtest found wrong with it, for the save to say. */
  fault?: string;
}

const USUAL_PATIENCE = 30;
/** A general is given a second more for each playout of its budget, and at least this many. */
const LEAST_SEARCH = 300;

const { plugins, patienceSeconds } = workerData as WorkerSettings;
const catalogue = await openCatalogue(plugins);
const players = new Map<string, BatchPlayer>();
const limits = new Map<number, TimeLimit>();

function limitFor({ bots }: PlaytestPlan): TimeLimit {
  const budgets = bots.filter((bot) => bot.startsWith(GENERAL)).map((bot) => Number(bot.split(':')[1] ?? 0));
  const searching = budgets.reduce((seconds, playouts) => seconds + Math.max(LEAST_SEARCH, playouts), 0);
  const seconds = patienceSeconds ?? USUAL_PATIENCE + searching;
  if (!limits.has(seconds)) limits.set(seconds, timeLimit(seconds));
  return limits.get(seconds)!;
}

export default async function play(batch: Batch): Promise<Played> {
  const id = batch.plan.setup.pack.system;
  const player = players.get(id) ?? new BatchPlayer(await catalogue.system(id));
  players.set(id, player);
  return player.play(batch, limitFor(batch.plan));
}

export async function record({ plan, battle, fault }: RecordJob): Promise<string> {
  const system = await catalogue.system(plan.setup.pack.system);
  return JSON.stringify({ ...recordBattle(system, plan, battle, limitFor(plan)), fault });
}
