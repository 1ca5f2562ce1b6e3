import { basename } from 'node:path';
import type { Catalogue } from 'sandtable';
import { ROOT } from '../checkout.ts';
import type { Verdict } from '../clauses.ts';
import { Crew } from '../crew.ts';
import { Faults, keep } from '../faults.ts';
import { upTo, type Slice } from '../slice.ts';
import { MAKERS, type Kind } from './inputs.ts';
import { inputFor, type Outcome, type Trial } from './trial.ts';
import { bundleWorkshop } from './workshop.ts';

const INPUTS = 100;

export const KINDS = Object.keys(MAKERS) as Kind[];

async function evidence(catalogue: Catalogue, trial: Trial): Promise<string[]> {
  const { system, kind, seed, number } = trial;
  const [{ path, contents }] = await inputFor(catalogue, trial);
  const kept = keep(`${system}-${kind}-${seed}-${number}-${basename(path)}`, contents);
  return [
    `npm run qualify -- fuzz ${system} ${kind} --seed ${seed} --only ${number}`,
    path.startsWith('packs/') ? `${kept}, in place of ${path}` : kept,
  ];
}

/** Each mutated input must be refused clearly, or else be played without a fault. */
export async function* fuzz(
  catalogue: Catalogue,
  systems: readonly string[],
  kinds: readonly Kind[],
  { seed, count = INPUTS, only, threads }: Slice,
): AsyncGenerator<Verdict> {
  if (kinds.includes('project')) await bundleWorkshop(ROOT);
  const crew = new Crew(new URL('worker.js', import.meta.url), threads);
  const numbers = only === undefined ? upTo(count) : [only];
  for (const kind of kinds) {
    const trials = systems.flatMap((system) => numbers.map((number) => ({ system, kind, seed, number })));
    const tally = { accepted: 0, refused: 0 };
    const faults = new Faults();
    await crew.share(trials, async (trial) => {
      const outcome = await crew.run<Outcome>(trial);
      if (typeof outcome === 'string') tally[outcome]++;
      else
        await faults.add(outcome.cause, async () => [
          ...('frames' in outcome ? outcome.frames : []),
          ...(await evidence(catalogue, trial)),
        ]);
    });
    yield {
      clause: `${kind}: no fault in ${trials.length} inputs`,
      found: `${faults.count}; ${tally.accepted} accepted and played, ${tally.refused} refused`,
      met: faults.count === 0,
    };
  }
  await crew.close();
}
