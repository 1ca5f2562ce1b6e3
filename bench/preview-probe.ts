import { readFileSync } from 'node:fs';
import { Voice, type Question } from 'sandtable';
import { openCatalogue } from 'sandtable/node';

export interface Aiming {
  view: unknown;
  question: Question & { kind: 'move' };
}

/** The milliseconds that each attack's odds took, in order. */
export type Timings = number[];

const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: process.argv[2]! });
const table = new Voice(system, setup, system.rules.prepare(setup), 'en').presenter.table!;
const timings: Timings = [];
for (const { view, question } of JSON.parse(readFileSync(0, 'utf8')) as Aiming[]) {
  const planner = table.planner(view, question);
  for (const { odds } of table.scene(view).pieces.flatMap(({ id }) => planner.against(id))) {
    if (!odds) continue;
    const started = performance.now();
    odds();
    timings.push(performance.now() - started);
  }
}
console.log(JSON.stringify(timings));
