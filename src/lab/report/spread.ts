import { differ, type Estimate } from '../interval.ts';
import type { Lexicon, Scale } from './lexicon.ts';
import type { Finding } from './model.ts';

/** The lowest and the highest of one measure, and whether they differ by more than luck. */
export function spreadOf(
  lexicon: Lexicon,
  measure: string,
  scale: Scale,
  entries: readonly { name: string; estimate: Estimate }[],
  among = 1,
): Finding & { clear: boolean } {
  const ranked = entries.toSorted((a, b) => a.estimate.value - b.estimate.value);
  const [lowest, highest] = [ranked[0]!, ranked.at(-1)!];
  const [low, high] = [lowest, highest].map(({ estimate }) => lexicon.estimate(estimate, scale)) as [
    string,
    string,
  ];
  if (entries.length === 1) return { text: lexicon.say('single', { measure, value: low }), clear: false };
  if (low === high) return { text: lexicon.say('alike', { measure, value: low }), clear: false };
  const clear = differ(
    lowest.estimate,
    highest.estimate,
    (among * entries.length * (entries.length - 1)) / 2,
  );
  if (clear && entries.length === 2) {
    const [one, other] = entries.map(({ name, estimate }) =>
      lexicon.say('valueFor', { name, value: lexicon.estimate(estimate, scale) }),
    );
    return { text: lexicon.say('pair', { measure, one: one!, other: other! }), clear };
  }
  const params = { measure, low, high, lowest: lowest.name, highest: highest.name };
  return { text: lexicon.say(clear ? 'spread' : 'flat', params), clear };
}
