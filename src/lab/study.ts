import type { Setup } from '../content/pack.ts';
import type { Study, Trial } from '../contract/measures.ts';
import type { System } from '../contract/system.ts';
import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import { withChanges, withValues, type Values } from './changes.ts';
import { pairedChange, type Estimate } from './interval.ts';
import { planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
import type { PlaytestResults } from './results.ts';
import { fightSeries, type Runner, type RunOptions } from './series.ts';
import { Variants } from './variants.ts';

export interface StudyPlan {
  /** `attrition/momentum`. */
  id: string;
  study: Study;
  /** One for each of its trials. */
  plans: PlaytestPlan[];
}

/** What `study --json` prints. */
export interface StudyResults {
  study: string;
  /** `change` is in the rate of wins, from the first trial's, over paired battles. */
  trials: { name: Text; results: PlaytestResults; change: Required<Estimate> }[];
}

const complaint = textsFrom({
  unknown: { en: 'No study is called “{name}”.', fr: 'Aucune étude ne s’appelle « {name} ».' },
});

function findStudy({ id: system, measures: { studies = {} } }: System, id: string): Study {
  if (Object.hasOwn(studies, id)) return studies[id]!;
  const name = `${system}/${id}`;
  const known = Object.keys(studies).map((other) => `${system}/${other}`);
  throw InputError.of(withSuggestion(complaint('unknown', { name }), name, known));
}

/** `load` gives the set-up for one of the system's scenarios, or whatever the user wants in its place. */
export async function planStudy(
  system: System,
  id: string,
  load: (scenario: string) => Promise<Setup>,
  choices: Pick<PlanChoices, 'seed' | 'bots'> = {},
): Promise<StudyPlan> {
  const study = findStudy(system, id);
  const planFor = async (trial: Trial): Promise<PlaytestPlan> => {
    const {
      scenario = study.scenario,
      settings = {},
      changes,
      bots = choices.bots,
      swap,
      drawArmies,
    } = trial;
    const base = await load(`${system.id}/${scenario}`);
    const placed = Object.entries(settings).map(([name, value]) => [
      name.replace(`scenarios.${scenario}.`, `scenarios.${base.scenario}.`),
      value,
    ]);
    const changed = changes ? withChanges(system, base, changes) : base;
    const setup = {
      ...withValues(system, changed, Object.fromEntries(placed) as Values),
      houseRules: [...base.houseRules, trial.name],
    };
    return planPlaytest(system, setup, { seed: choices.seed, bots, swap, drawArmies, details: true });
  };
  return { id: `${system.id}/${id}`, study, plans: await Promise.all(study.trials.map(planFor)) };
}

export function runStudy(
  runner: Runner,
  { id, study, plans }: StudyPlan,
  options: RunOptions<StudyResults>,
): Promise<StudyResults> {
  const variants = new Variants(plans, 'bot');
  return fightSeries(runner, plans, options, {
    take: (first, played) => variants.take(first, played),
    results: () => ({
      study: id,
      trials: variants.results().map((results, trial) => ({
        name: study.trials[trial]!.name,
        results,
        change: trial === 0 ? { value: 0, interval: [0, 0] } : pairedChange(variants.pairs[trial]!),
      })),
    }),
    margin: () => variants.margin(),
  });
}
