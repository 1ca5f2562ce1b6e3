import type { Odds } from '../../../contract/presenter.ts';
import type { Chance } from '../../../dice/chance.ts';
import { probability } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import { fateOf, rollDie, type Fighter } from '../dice.ts';
import type { Fate } from '../events.ts';
import type { Words } from '../messages/index.ts';
import type { Settings } from '../settings/index.ts';

/** The average of a rule's result; for a yes or no, the chance of yes. */
export function meanOf(rule: (chance: Chance) => number | boolean): number {
  const { outcomes, total } = enumerate(rule);
  return outcomes.reduce((sum, { value, weight }) => sum + Number(value) * probability(weight, total), 0);
}

const TONES = {
  kills: 'good',
  drains: 'good',
  fells: 'good',
  repels: 'good',
  nothing: 'even',
  repelled: 'bad',
  felled: 'bad',
  drained: 'bad',
  killed: 'bad',
} as const;
type Result = keyof typeof TONES;

/** What each fate is called when the enemy suffers it, and when one's own figure does. */
const RESULTS: Readonly<Record<Fate, readonly [Result, Result]>> = {
  none: ['nothing', 'nothing'],
  recoils: ['repels', 'repelled'],
  falls: ['fells', 'felled'],
  drained: ['drains', 'drained'],
  killed: ['kills', 'killed'],
  gruesome: ['kills', 'killed'],
};

function softened(fate: Fate, tough: boolean): Fate {
  return tough && (fate === 'killed' || fate === 'gruesome') ? 'drained' : fate;
}

/** W10: `tough` says, for each side, whether a kill would only wound it. */
export function clashOdds(
  words: Words,
  settings: Settings,
  [ours, theirs]: readonly [Fighter, Fighter],
  tough: readonly boolean[],
): Odds {
  const { outcomes, total } = enumerate((chance): Result => {
    const [ourDie, theirDie] = [rollDie(chance), rollDie(chance)];
    const dealt = fateOf(settings, ours, ourDie, theirs, theirDie);
    if (dealt !== 'none') return RESULTS[softened(dealt, tough[1]!)][0];
    return RESULTS[softened(fateOf(settings, theirs, theirDie, ours, ourDie), tough[0]!)][1];
  });
  const results = Object.entries(TONES).flatMap(([result, tone]) =>
    outcomes
      .filter(({ value }) => value === result)
      .map(({ value, weight }) => ({
        label: words.say(`odds.${value}`),
        chance: probability(weight, total),
        tone,
      })),
  );
  return { results };
}

export function spellOdds(words: Words, works: number): Odds {
  return {
    results: [
      { label: words.say('odds.works'), chance: works, tone: 'good' },
      { label: words.say('odds.fails'), chance: 1 - works, tone: 'even' },
    ],
  };
}

export function chanceOfSuccess({ results }: Odds): number {
  return results.reduce((sum, { chance, tone }) => sum + (tone === 'good' ? chance : 0), 0);
}
