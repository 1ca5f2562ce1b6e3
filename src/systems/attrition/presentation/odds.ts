import type { Odds } from '../../../contract/presenter.ts';
import type { Words } from '../messages/index.ts';
import type { MeleeResult, Preview } from '../preview.ts';

type Results = Odds['results'];

const MELEE_TONES = { routsThem: 'good', wins: 'good', tie: 'even', loses: 'bad', routs: 'bad' } as const;

function meleeResults(words: Words, chances: Preview['chances']): Results {
  return (Object.keys(MELEE_TONES) as MeleeResult[]).map((result) => ({
    label: words.say(`odds.${result}`),
    chance: chances.get(result) ?? 0,
    tone: MELEE_TONES[result],
  }));
}

function shotResults(words: Words, chances: Preview['chances']): Results {
  const counts = [...new Set([0, ...chances.keys()])].filter((result) => typeof result === 'number');
  return [
    { label: words.say('odds.removed'), chance: chances.get('routsThem') ?? 0, tone: 'good' },
    ...counts
      .sort((a, b) => b - a)
      .map((count): Results[number] => ({
        label: words.say('odds.cardsLost', { count }),
        chance: chances.get(count) ?? 0,
        tone: count > 0 ? 'good' : 'even',
      })),
  ];
}

export function oddsOf(words: Words, { kind, chances, exact }: Preview): Odds {
  const results = (kind === 'melee' ? meleeResults : shotResults)(words, chances);
  return exact ? { results } : { results, estimate: words.say('odds.hiddenCards') };
}
