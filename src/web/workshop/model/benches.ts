import { SYSTEMS } from '../../../systems/index.ts';
import { InputError } from '../../../text/problem.ts';
import { desk } from '../../worker/connect.ts';
import { projectOf, systemIn } from '../own-content.ts';
import { PROJECT_FORMAT } from '../projects.ts';
import { say } from '../words.ts';
import { Bench } from './bench.ts';
import type { Base } from './reading.ts';

const bases = new Map<string, Base>();

export async function baseOf(id: string): Promise<Base> {
  const base = bases.get(id) ?? { ...(await desk.shippedPack(id)), system: await SYSTEMS[systemIn(id)]!() };
  bases.set(id, base);
  return base;
}

/** They outlive the page that shows them, so that a project is not read again after each battle. */
const benches = new Map<string, Bench>();

export async function benchFor(id: string): Promise<Bench> {
  await benches.get(id)?.stored();
  const project = await projectOf(id);
  if (project.format > PROJECT_FORMAT) throw InputError.of(say('flaw.laterProject'));
  const open = benches.get(id);
  const bench =
    open?.work.get().project.savedAt === project.savedAt
      ? open
      : new Bench(await baseOf(project.pack ?? project.system), project);
  benches.set(id, bench);
  return bench;
}
