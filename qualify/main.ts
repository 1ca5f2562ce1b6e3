import { openCatalogue, Threads } from 'sandtable/node';
import type { Verdict } from './clauses.ts';
import { crashes } from './crashes.ts';
import { pairings } from './factions.ts';
import { generalship } from './general.ts';
import { battery, goodGame } from './trials.ts';

const PARTS = { balance: goodGame, battery, general: generalship };
/** The one part that is not about a scenario. */
const SERVER = 'server';

const ATTRITION_OPTIONS = ['forcedMarch', 'sureHits', 'bluff', 'stratagems', 'terrainInitiative'];
const EVERY_ATTRITION_OPTION = Object.fromEntries(ATTRITION_OPTIONS.map((option) => [option, 'on']));

/** The other games that a scenario's settings make of it, which the battery also plays. */
const VARIANTS: Readonly<Record<string, Record<string, string>[]>> = {
  'charge/mirror': ['bag', 'divisions', 'suits', 'hand']
    .flatMap((activation) => ['pool', 'colours'].map((morale) => ({ activation, morale })))
    .slice(1),
  'attrition/ford': [
    ...ATTRITION_OPTIONS.map((option) => ({ [option]: 'on' })),
    EVERY_ATTRITION_OPTION,
    {
      baseSize: 'close',
      repeatedAbilities: 'each',
      shownHands: 'forgotten',
      moveLengthSet: 'onActivation',
      passThroughFriends: 'off',
      unitsBlockSight: 'on',
    },
  ],
  'attrition/fantasy': [EVERY_ATTRITION_OPTION],
};

const catalogue = await openCatalogue();
const scenarios = (await Promise.all(catalogue.systemIds().map((id) => catalogue.scenarioIds(id)))).flat();

/** A scenario answers to its id, and to either half of it. */
const namesOf = (scenario: string): string[] => [scenario, ...scenario.split('/')];

const words = process.argv.slice(2);
const unknown = words.find(
  (word) => word !== SERVER && !Object.hasOwn(PARTS, word) && !scenarios.flatMap(namesOf).includes(word),
);
if (unknown !== undefined) {
  const choices = [...Object.keys(PARTS), SERVER, ...catalogue.systemIds(), ...scenarios];
  console.error(`Nothing is called “${unknown}”. Choose from: ${choices.join(', ')}.`);
  process.exit(2);
}

/** Those that the words name, or all of them if the words name none. */
function chosen<Item>(items: Item[], names: (item: Item) => string[]): Item[] {
  const named = items.filter((item) => names(item).some((name) => words.includes(name)));
  return named.length > 0 ? named : items;
}

const threads = new Threads();
let misses = 0;

function report({ clause, found, met }: Verdict): void {
  console.log(`  ${met ? 'pass' : 'MISS'}  ${clause.padEnd(72)}  ${found}`);
  if (!met) misses++;
}

for (const scenario of words.join() === SERVER ? [] : chosen(scenarios, namesOf)) {
  console.log(`\n${scenario}`);
  const loaded = await catalogue.loadSetup({ scenario });
  const trials = chosen(Object.entries(PARTS), ([name]) => [name]).map(([, trial]) => trial);
  for (const trial of trials) for await (const verdict of trial(threads, loaded)) report(verdict);
  if (trials.includes(goodGame))
    for await (const verdict of pairings(threads, loaded, (armies) =>
      catalogue.loadSetup({ scenario, armies }),
    ))
      report(verdict);
  for (const settings of trials.includes(battery) ? (VARIANTS[scenario] ?? []) : []) {
    console.log(
      `\n${scenario}, ${Object.entries(settings)
        .map((setting) => setting.join('='))
        .join(' and ')}`,
    );
    for await (const verdict of battery(threads, await catalogue.loadSetup({ scenario, settings })))
      report(verdict);
  }
}
if (words.length === 0 || words.includes(SERVER)) {
  console.log(`\n${SERVER}`);
  (await crashes(catalogue, { scenarios, battles: 24, kills: 30, mostAnswers: 400 })).forEach(report);
}
await threads.close();
console.log(misses === 0 ? '\nEvery clause is met.' : `\nClauses missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;
