import {
  batteryChecks,
  planPlaytest,
  playtest,
  scenarioOf,
  type LoadedSetup,
  type PlanChoices,
  type PlaytestResults,
  type Runner,
} from 'sandtable';
import {
  beatsBrute,
  beatsRandom,
  even,
  everyAbilityUsed,
  faultless,
  worthPlaying,
  type Verdict,
} from './clauses.ts';

const SEED = 1;
const BATTLES = 2000;
const MIRROR_BATTLES = 10_000;
const BATTERY_SEEDS = 10;

/** The clauses of “a good game” that concern one scenario. A mirror also answers for its system's bots. */
export async function* goodGame(runner: Runner, { system, setup }: LoadedSetup): AsyncGenerator<Verdict> {
  const fight = (battles: number, choices: PlanChoices = {}): Promise<PlaytestResults> =>
    playtest(runner, planPlaytest(system, setup, { seed: SEED, ...choices }), { battles });

  const results = await fight(BATTLES);
  yield faultless(results);
  if (!scenarioOf(setup).lesson) yield* worthPlaying(results);
  if (setup.scenario !== 'mirror') return;

  const trials: [(results: PlaytestResults) => Verdict, number, PlanChoices][] = [
    [even, MIRROR_BATTLES, {}],
    [beatsRandom, MIRROR_BATTLES, { bots: ['captain', 'random'], swap: true }],
    [beatsBrute, MIRROR_BATTLES, { bots: ['captain', 'brute'], swap: true }],
  ];
  for (const [judge, battles, choices] of trials) {
    const trial = await fight(battles, choices);
    yield judge(trial);
    if (trial.faults > 0) yield faultless(trial);
  }
}

/** With armies drawn from the whole pack. */
export async function* abilities(runner: Runner, { system, setup }: LoadedSetup): AsyncGenerator<Verdict> {
  const plan = planPlaytest(system, setup, { seed: SEED, drawArmies: true, countAbilities: true });
  const results = await playtest(runner, plan, { battles: BATTLES });
  yield everyAbilityUsed(results);
  if (results.faults > 0) yield faultless(results);
}

export async function* battery(_runner: Runner, { system, setup }: LoadedSetup): AsyncGenerator<Verdict> {
  for (const check of batteryChecks(system, setup, { seeds: BATTERY_SEEDS })) {
    yield await check.run().then(
      () => ({ clause: check.name, found: `${BATTERY_SEEDS} seeds`, met: true }),
      (error: unknown) => ({ clause: check.name, found: (error as Error).message, met: false }),
    );
  }
}
