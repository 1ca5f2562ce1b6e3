import { planPlaytest, playtest, type LoadedSetup, type PlaytestResults, type Runner } from 'sandtable';
import { faultless, type Verdict } from './clauses.ts';

const SEED = 1;
/** On each side of the table. */
const BATTLES = 500;
const [LEAST, MOST] = [0.35, 0.65];

type Fielding = (armies: readonly string[]) => Promise<LoadedSetup>;

/** M7: one faction's share of the decided battles, over a playtest from each side of the table. */
export function fairPairing(names: readonly string[], home: PlaytestResults, away: PlaytestResults): Verdict {
  const wins = home.sides[0]!.wins + away.sides[1]!.wins;
  const losses = home.sides[1]!.wins + away.sides[0]!.wins;
  const share = wins / (wins + losses);
  return {
    clause: `${names.join(' against ')} is within 35% to 65%`,
    found: `${(share * 100).toFixed(1)}%`,
    met: share >= LEAST && share <= MOST,
  };
}

/** Every pair of a system's ready armies, on its mirror. A system that has none has nothing to answer for. */
export async function* pairings(
  runner: Runner,
  { system, setup }: LoadedSetup,
  fielding: Fielding,
): AsyncGenerator<Verdict> {
  const { armies } = system.format;
  if (!armies || setup.scenario !== 'mirror') return;
  const fight = async (picked: readonly string[]): Promise<PlaytestResults> =>
    playtest(runner, planPlaytest(system, (await fielding(picked)).setup, { seed: SEED }), {
      battles: BATTLES,
    });
  const ids = Object.keys(Reflect.get(setup.pack, armies.table) as object);
  for (const [index, one] of ids.entries()) {
    for (const other of ids.slice(index + 1)) {
      const both = [await fight([one, other]), await fight([other, one])] as const;
      yield fairPairing([one, other], ...both);
      yield* both.filter(({ faults }) => faults > 0).map(faultless);
    }
  }
}
