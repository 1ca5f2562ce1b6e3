import { planPlaytest, playtest, type LoadedSetup, type Runner } from 'sandtable';
import { faultless, type Verdict } from './clauses.ts';

/** The general was tuned on other seeds. */
const SEED = 1;
const BATTLES = 400;
/** In these systems it must be the stronger. In the others its results are only reported. */
const BOUND = ['attrition', 'warband'];
const REPORTED_BATTLES = 100;

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

/** The general at its default budget against the captain, on a mirror, changing sides. A draw is not a win. */
export async function* generalship(runner: Runner, { system, setup }: LoadedSetup): AsyncGenerator<Verdict> {
  if (setup.scenario !== 'mirror') return;
  const bound = BOUND.includes(system.id);
  const battles = bound ? BATTLES : REPORTED_BATTLES;
  const plan = planPlaytest(system, setup, { seed: SEED, bots: ['general', 'captain'], swap: true });
  const results = await playtest(runner, plan, { battles });
  const {
    wins,
    interval: [low, high],
  } = results.bots[0]!;
  yield {
    clause: bound
      ? `general beats captain in ${battles} battles, the whole interval above half`
      : `general against captain in ${battles} battles (reported only)`,
    found: `${percent(wins / battles)}, between ${percent(low)} and ${percent(high)}`,
    met: !bound || low > 0.5,
  };
  yield faultless(results);
}
