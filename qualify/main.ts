import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { openCatalogue, Threads } from 'sandtable/node';
import type { Verdict } from './clauses.ts';
import { crashes } from './crashes.ts';
import { fuzz, KINDS } from './fuzz/index.ts';
import { limits } from './limits/index.ts';
import { SCENARIO_PARTS, tryScenario } from './scenarios.ts';
import type { Slice } from './slice.ts';
import { BATCH_BATTLES, soak } from './soak/index.ts';

const PARTS = [...Object.keys(SCENARIO_PARTS), 'soak', 'fuzz', 'limits', 'server'];
const FLAGS = ['seed', 'count', 'only', 'batch', 'threads'];

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const options = Object.fromEntries(FLAGS.map((flag) => [flag, { type: 'string' as const }]));
const { positionals: words, values } = parseArgs({ options, strict: false, allowPositionals: true });
for (const [flag, value] of Object.entries(values)) {
  if (!FLAGS.includes(flag)) refuse(`There is no --${flag}. Choose from: --${FLAGS.join(', --')}.`);
  if (!/^[1-9]\d{0,8}$/.test(String(value))) refuse(`--${flag} takes a whole number from 1.`);
}
const given = (flag: string): number | undefined => (flag in values ? Number(values[flag]) : undefined);
const slice: Slice = {
  seed: given('seed') ?? 1,
  count: given('count'),
  only: given('only'),
  threads: given('threads') ?? availableParallelism(),
};

const catalogue = await openCatalogue();
const shipped = (await Promise.all(catalogue.systemIds().map((id) => catalogue.scenarioIds(id)))).flat();

/** A scenario answers to its id, and to either half of it. */
const namesOf = (scenario: string): string[] => [scenario, ...scenario.split('/')];

const unknown = words.find((word) => ![...PARTS, ...KINDS, ...shipped.flatMap(namesOf)].includes(word));
if (unknown !== undefined) {
  const choices = [...PARTS, ...KINDS, ...catalogue.systemIds(), ...shipped];
  refuse(`Nothing is called “${unknown}”. Choose from: ${choices.join(', ')}.`);
}

/** Those that the words name, or else `otherwise`. */
function chosen<Item>(items: Item[], names: (item: Item) => string[], otherwise = items): Item[] {
  const named = items.filter((item) => names(item).some((name) => words.includes(name)));
  return named.length > 0 ? named : otherwise;
}

const scenarios = chosen(shipped, namesOf);
const parts = chosen(PARTS, (part) => [part], words.length > 0 ? Object.keys(SCENARIO_PARTS) : PARTS);
const systems = catalogue
  .systemIds()
  .map((id) => ({ id, own: scenarios.filter((scenario) => scenario.startsWith(`${id}/`)) }))
  .filter(({ own }) => own.length > 0);

/** Headings and verdicts. */
async function* findings(): AsyncGenerator<Verdict | string> {
  if (parts.some((part) => part in SCENARIO_PARTS)) {
    const threads = new Threads({ threads: slice.threads });
    for (const scenario of scenarios) yield* tryScenario(catalogue, threads, scenario, parts);
    await threads.close();
  }
  for (const { id, own } of parts.includes('soak') ? systems : []) {
    yield `soak, ${id}`;
    yield await soak(catalogue, id, own, slice, given('batch') ?? BATCH_BATTLES);
  }
  if (parts.includes('fuzz')) {
    yield 'fuzz';
    yield* fuzz(
      catalogue,
      systems.map(({ id }) => id),
      chosen(KINDS, (kind) => [kind]),
      slice,
    );
  }
  if (parts.includes('limits')) yield* limits(slice.only);
  if (parts.includes('server')) {
    yield 'server';
    yield* await crashes(catalogue, {
      systems: systems.map(({ own }) => own),
      battles: 10,
      kills: 4,
      mostAnswers: 300,
    });
  }
}

let misses = 0;
for await (const finding of findings()) {
  if (typeof finding === 'string') console.log(`\n${finding}`);
  else console.log(`  ${finding.met ? 'pass' : 'MISS'}  ${finding.clause.padEnd(72)}  ${finding.found}`);
  if (typeof finding !== 'string' && !finding.met) misses++;
}
console.log(misses === 0 ? '\nEvery clause is met.' : `\nClauses missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;
