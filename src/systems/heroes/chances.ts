import { probability } from '../../dice/distribution.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { seededRandom } from '../../dice/random.ts';
import { Sampler } from '../../dice/sample.ts';
import { added, roll, type Handful, type Trial } from './dice.ts';
import { outcomeOf } from './orders.ts';
import type { Settings } from './settings/index.ts';
import type { Outcome } from './terms.ts';

type Spread = readonly { total: number; chance: number }[];

/** Exploding dice have too many ways to fall, so their spread is taken from so many rolls. */
const SAMPLES = 5000;

const known = new Map<string, Spread>();

function measure(handful: Handful): Spread {
  if (handful.explosions === 0) {
    const { outcomes, total } = enumerate((chance) => roll(chance, handful));
    return outcomes.map(({ value, weight }) => ({ total: value, chance: probability(weight, total) }));
  }
  const sampler = new Sampler(seededRandom(1));
  const counts = new Map<number, number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    const total = roll(sampler, handful);
    counts.set(total, (counts.get(total) ?? 0) + 1);
  }
  return [...counts].map(([total, count]) => ({ total, chance: count / SAMPLES }));
}

/** How the rule's own dice fall. */
function spreadOf(handful: Handful): Spread {
  const key = `${handful.dice}d${handful.sides}k${handful.keep}!${handful.explosions}`;
  const spread = known.get(key) ?? measure(handful);
  known.set(key, spread);
  return spread;
}

/** For the general whose roll is the first. */
export function chancesOfClash(settings: Settings, own: Trial, theirs: Trial): Record<Outcome, number> {
  const chances = { victory: 0, standoff: 0, defeat: 0 };
  const [edge, against] = [added(own.terms) - added(theirs.terms), spreadOf(theirs.handful)];
  for (const ours of spreadOf(own.handful)) {
    for (const { total, chance } of against)
      chances[outcomeOf(settings, ours.total + edge, total)] += ours.chance * chance;
  }
  return chances;
}
