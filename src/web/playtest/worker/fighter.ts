import type { System } from '../../../contract/system.ts';
import { BatchPlayer, type Batch, type Played } from '../../../lab/batch.ts';
import { botIndex, type PlaytestPlan } from '../../../lab/plan.ts';
import { recordBattle } from '../../../lab/record.ts';
import { sightings, type Sighting } from '../../../lab/search.ts';
import type { MatchSave } from '../../../match/saves.ts';
import type { Seats } from '../../../match/seats.ts';
import { scenarioOf } from '../../../content/pack.ts';
import { shipped } from '../../worker/catalogue.ts';

const players = new Map<string, BatchPlayer>();

async function playerFor(id: string): Promise<{ system: System; player: BatchPlayer }> {
  const system = await shipped.system(id);
  if (!players.has(id)) players.set(id, new BatchPlayer(system));
  return { system, player: players.get(id)! };
}

export async function muster(system: string): Promise<void> {
  await playerFor(system);
}

export async function play(batch: Batch): Promise<Played> {
  return (await playerFor(batch.plan.setup.pack.system)).player.play(batch);
}

export async function search(batch: Batch, tags: string): Promise<Sighting[]> {
  const { system, player } = await playerFor(batch.plan.setup.pack.system);
  return sightings(system, player, batch, tags);
}

/** The text of a save, with the bots in their seats. */
export async function record(plan: PlaytestPlan, battle: number, fault?: string): Promise<string> {
  const { system } = await playerFor(plan.setup.pack.system);
  const seats: Seats = Object.fromEntries(
    scenarioOf(plan.setup).sides.map(({ id }, side) => [
      id,
      { kind: 'bot', bot: plan.bots[botIndex(plan, battle, side)]! },
    ]),
  );
  const save: MatchSave = { ...recordBattle(system, plan, battle), seats };
  return JSON.stringify({ ...save, fault });
}
