import type { Catalogue, PlaytestPlan } from 'sandtable';
import { Threads } from 'sandtable/node';
import type { Verdict } from '../clauses.ts';
import { Crew } from '../crew.ts';
import { Faults, keep } from '../faults.ts';
import { upTo, type Slice } from '../slice.ts';
import { drawFor, planFor, type Fault, type SoakBatch, type Soaked } from './batch.ts';
import { endsOf } from './settings.ts';

const BATTLES = 20_000;
export const BATCH_BATTLES = 100;

function batchesOf(
  scenarios: readonly string[],
  { seed, count = BATTLES, only }: Slice,
  battles: number,
): SoakBatch[] {
  const numbers = only === undefined ? upTo(Math.ceil(count / battles / scenarios.length)) : [only];
  return scenarios.flatMap((scenario) => numbers.map((number) => ({ scenario, seed, number, battles })));
}

function record(plan: PlaytestPlan, { battle, cause }: Fault): Promise<string> {
  const recorder = new Threads({ threads: 1 });
  return recorder.record({ plan, battle, fault: cause }).finally(() => recorder.close());
}

async function evidence(catalogue: Catalogue, batch: SoakBatch, fault: Fault): Promise<string[]> {
  const { scenario, seed, number } = batch;
  const { battle, save } = fault;
  const draw = await drawFor(catalogue, batch);
  const plan = planFor(draw, batch, battle);
  const settings = Object.entries(draw.settings).map((setting) => setting.join('='));
  return [
    `${scenario}, ${save ? 'as on screen' : `battle ${battle}, ${plan.bots.join(' against ')}`}: ${settings.join(' ')}`,
    `npm run qualify -- soak ${scenario} --seed ${seed} --only ${number} --batch ${Math.max(1, battle)}`,
    keep(`${scenario}-${seed}-${number}-${battle}.save.json`, save ?? (await record(plan, fault))),
  ];
}

/** Random and captain battles in some of one system's scenarios, under random settings, `batchBattles` to a draw. */
export async function soak(
  catalogue: Catalogue,
  id: string,
  scenarios: readonly string[],
  slice: Slice,
  batchBattles: number,
): Promise<Verdict> {
  const list = Object.entries((await catalogue.system(id)).format.settings);
  const ends = list.flatMap(([name, setting]) => endsOf(setting).map((end) => `${name}=${end}`));
  const unplayed = new Set(ends);
  const batches = batchesOf(scenarios, slice, batchBattles);
  const faults = new Faults();
  let [battles, refused] = [0, 0];

  const crew = new Crew(new URL('worker.js', import.meta.url), slice.threads);
  await crew.share(batches, async (batch) => {
    const soaked = await crew.run<Soaked>(batch);
    const isLost = 'lostAt' in soaked;
    battles += isLost ? soaked.lostAt : batch.battles;
    for (const fault of isLost ? [{ cause: soaked.cause, battle: soaked.lostAt }] : soaked.faults)
      await faults.add(fault.cause, () => evidence(catalogue, batch, fault));
    if (isLost) return;
    refused += soaked.refused;
    for (const setting of Object.entries(soaked.settings)) unplayed.delete(setting.join('='));
  });
  await crew.close();

  const missed = unplayed.size > 0 && unplayed.size <= 5 ? `; never ${[...unplayed].join(', ')}` : '';
  return {
    clause: `no fault in ${battles} battles under random settings`,
    found: `${faults.count}; draws: ${batches.length} played, ${refused} refused; ${ends.length - unplayed.size} of ${ends.length} ends and choices played${missed}`,
    met: faults.count === 0,
  };
}
