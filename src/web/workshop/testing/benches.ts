import { SYSTEMS } from '../../../systems/index.ts';
import { catalogueWith } from '../../worker/catalogue.ts';
import { shippedPack } from '../../worker/lobby.ts';
import { Bench } from '../model/bench.ts';
import { blankProject } from '../model/opening.ts';
import type { Base } from '../model/reading.ts';
import type { Setup } from '../../../content/pack.ts';

const bases = new Map<string, Base>();

async function baseOf(id: string): Promise<Base> {
  if (!bases.has(id)) bases.set(id, { ...(await shippedPack(id)), system: await SYSTEMS[id]!() });
  return bases.get(id)!;
}

/** A new project, with some more lines of YAML. */
export async function benchOn(system: string, more = ''): Promise<Bench> {
  const project = blankProject(system, 'Mine');
  return new Bench(await baseOf(system), { ...project, text: project.text + more });
}

export function flawsOf(bench: Bench): string[] {
  return bench.work.get().reading.flaws.map(({ path, message }) => `${path.join('.')}: ${message.en}`);
}

/** What play, playtests and printing make of a project's text. */
export async function setupFrom(text: string, scenario: string): Promise<Setup> {
  const catalogue = catalogueWith([{ id: 'my-test', name: 'Mine', bytes: new TextEncoder().encode(text) }]);
  return (await catalogue.loadSetup({ scenario: `my-test/${scenario}` })).setup;
}
