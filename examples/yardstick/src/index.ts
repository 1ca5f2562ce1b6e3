// Step 7: the parts make a system. As the default export, beside its pack's address, it is a plugin:
//   sandtable playtest yardstick/mirror --plugin examples/yardstick/dist/index.js
import { scenarioOf, type Random, type System } from 'sandtable';
import { bots } from './bots.ts';
import { stateSchema, stepSchema, type Content, type Settings, type State, type Yardstick } from './game.ts';
import { format } from './pack.ts';
import { messages, present } from './presenter.ts';
import { rulebook } from './rulebook.ts';
import { rules, volley } from './rules.ts';

/** The test battery checks these between steps, and a save that breaks one is refused. */
function invariants({ length, rosters }: Content, { units, waiting }: State): string[] {
  const canAct = (id: number, side: number): boolean => units[id]?.side === side && units[id].strength > 0;
  const claims: [boolean, string][] = [
    [units.length === rosters.flat().length, 'The units are not those of the scenario.'],
    [units.every(({ at }) => at >= 0 && at <= length), 'A unit is off the line.'],
    [waiting.every((ids, side) => ids.every((id) => canAct(id, side))), 'The bag holds a token for no unit.'],
  ];
  return claims.filter(([holds]) => !holds).map(([, flaw]) => flaw);
}

function drawArmies(setup: Yardstick['setup'], random: Random): Yardstick['setup'] {
  const scenario = scenarioOf(setup);
  const sides = scenario.sides.map((army) => ({ ...army, units: 1 + random.below(2 * army.units) }));
  return { ...setup, pack: { ...setup.pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

const yardstick: System<Yardstick> = {
  id: 'yardstick',
  name: { en: 'Yardstick', fr: 'Étalon' },
  summary: { en: 'A whole wargame on one line.', fr: 'Tout un jeu de guerre sur une ligne.' },
  firstBattle: 'mirror',
  rules,
  format,
  stored: { state: stateSchema, step: stepSchema, migrations: {} },
  procedures: {
    volley: {
      name: { en: 'Volley', fr: 'Salve' },
      rule: 'Y3',
      meaning: { en: 'hits', fr: 'touches' },
      parameters: {
        strength: { kind: 'number', name: { en: 'Strength', fr: 'Force' }, default: 6, least: 1, most: 100 },
      },
      run: (chance, { strength }, settings) => volley(chance, strength as number, settings as Settings),
    },
  },
  bots,
  imagine: (_content, view) => structuredClone(view),
  invariants,
  measures: {
    count: (_content, { units }) => ({ unitsLost: units.filter(({ strength }) => strength === 0).length }),
    abilityUsed: () => undefined,
    drawArmies,
  },
  messages,
  present,
  rulebook,
};

export default yardstick;
export const pack = new URL('../pack.yaml', import.meta.url);
