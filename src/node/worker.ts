import { workerData } from 'piscina';
import { BatchPlayer, type Batch } from '../lab/batch.ts';
import type { PlaytestPlan } from '../lab/plan.ts';
import { recordBattle } from '../lab/record.ts';
import type { Totals } from '../lab/totals.ts';
import { openCatalogue } from './plugins.ts';
import { timeLimit } from './time-limit.ts';

export interface WorkerSettings {
  plugins: readonly string[];
  patienceSeconds: number;
}

export interface RecordJob {
  plan: PlaytestPlan;
  battle: number;
  /** What the playtest found wrong with it, for the save to say. */
  fault?: string;
}

const { plugins, patienceSeconds } = workerData as WorkerSettings;
const catalogue = await openCatalogue(plugins);
const withinLimit = timeLimit(patienceSeconds);
const players = new Map<string, BatchPlayer>();

export default async function play(batch: Batch): Promise<Totals> {
  const id = batch.plan.setup.pack.system;
  const player = players.get(id) ?? new BatchPlayer(await catalogue.system(id), withinLimit);
  players.set(id, player);
  return player.play(batch);
}

export async function record({ plan, battle, fault }: RecordJob): Promise<string> {
  const system = await catalogue.system(plan.setup.pack.system);
  return JSON.stringify({ ...recordBattle(system, plan, battle, withinLimit), fault });
}
