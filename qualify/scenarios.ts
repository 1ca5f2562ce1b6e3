import type { Catalogue, Runner } from 'sandtable';
import type { Verdict } from './clauses.ts';
import { pairings } from './factions.ts';
import { generalship } from './general.ts';
import { abilities, battery, goodGame } from './trials.ts';

export const SCENARIO_PARTS = { balance: goodGame, battery, general: generalship };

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

/** The optional rules without which some of a pack's cards are never dealt. */
const ABILITIES_NEED: Readonly<Record<string, Record<string, string>>> = { attrition: { stratagems: 'on' } };

function inWords(settings: Record<string, string>): string {
  return Object.entries(settings)
    .map((setting) => setting.join('='))
    .join(' and ');
}

/** Headings, and under each the verdicts of those parts that are about one scenario. */
export async function* tryScenario(
  catalogue: Catalogue,
  runner: Runner,
  scenario: string,
  parts: readonly string[],
): AsyncGenerator<Verdict | string> {
  yield scenario;
  const loaded = await catalogue.loadSetup({ scenario });
  for (const [name, trial] of Object.entries(SCENARIO_PARTS))
    if (parts.includes(name)) yield* trial(runner, loaded);
  if (parts.includes('balance'))
    yield* pairings(runner, loaded, (armies) => catalogue.loadSetup({ scenario, armies }));
  if (parts.includes('balance') && loaded.setup.scenario === 'mirror') {
    const settings = ABILITIES_NEED[loaded.system.id];
    if (settings) yield `${scenario}, ${inWords(settings)}`;
    yield* abilities(runner, await catalogue.loadSetup({ scenario, settings }));
  }
  for (const settings of parts.includes('battery') ? (VARIANTS[scenario] ?? []) : []) {
    yield `${scenario}, ${inWords(settings)}`;
    yield* battery(runner, await catalogue.loadSetup({ scenario, settings }));
  }
}
