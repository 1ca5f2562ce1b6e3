import type { Catalogue } from 'sandtable';
import { Threads } from 'sandtable/node';
import type { Verdict } from '../clauses.ts';
import { Crew } from '../crew.ts';
import { Faults, keep } from '../faults.ts';
import { upTo, type Slice } from '../slice.ts';
import { drawFor, planFor, type SoakBatch, type Soaked } from './batch.ts';
import { endsOf } from './settings.ts';

const BATTLES = 20_000;
export const BATCH_BATTLES = 40;

function batchesOf(
  scenarios: readonly string[],
  { seed, count = BATTLES, only }: Slice,
  battles: number,
): SoakBatch[] {
  const numbers = only === undefined ? upTo(Math.ceil(count / battles / scenarios.length)) : [only];
  return scenarios.flatMap((scenario) => numbers.map((number) => ({ scenario, seed, number, battles })));
}

async function evidence(
  catalogue: Catalogue,
  batch: SoakBatch,
  battle: number,
  fault: string,
): Promise<string[]> {
  const { scenario, seed, number } = batch;
  const draw = await drawFor(catalogue, batch);
  const plan = planFor(draw, batch, battle);
  const recorder = new Threads({ threads: 1 });
  const save = await recorder.record({ plan, battle, fault }).finally(() => recorder.close());
  const settings = Object.entries(draw.settings).map((setting) => setting.join('='));
  return [
    `${scenario}, battle ${battle}, ${plan.bots.join(' against ')}, ${settings.join(' ')}`,
    `npm run qualify -- soak ${scenario} --seed ${seed} --only ${number}${battle > BATCH_BATTLES ? ` --batch ${battle}` : ''}`,
    keep(`${scenario}-${seed}-${number}-${battle}.save.json`, save),
  ];
}

/** Random and captain battles in some of one system's scenarios, under random settings, `batchBattles` to a draw. */
export async function soak(
  catalogue: Catalogue,
  id: string,
  scenarios: readonly string[],
  slice: Slice,
  batchBattles: number,
): Promise<Verdict[]> {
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
    for (const { battle, cause } of isLost ? [{ ...soaked, battle: soaked.lostAt || 1 }] : soaked.faults)
      await faults.add(cause, () => evidence(catalogue, batch, battle, cause));
    if (isLost) return;
    refused += soaked.refused;
    for (const setting of Object.entries(soaked.settings)) unplayed.delete(setting.join('='));
  });
  await crew.close();

  const missed = unplayed.size > 0 && unplayed.size <= 5 ? `; never ${[...unplayed].join(', ')}` : '';
  return [
    {
      clause: `no fault in ${battles} battles of ${scenarios.length} scenarios, under ${batches.length} draws of settings`,
      found: `${faults.count}; ${refused} draws refused`,
      met: faults.count === 0,
    },
    {
      clause: 'ends of ranges and choices played (reported only)',
      found: `${ends.length - unplayed.size} of ${ends.length}${missed}`,
      met: true,
    },
  ];
}
