import type { Notable } from '../details.ts';
import type { PlaytestResults } from '../results.ts';
import type { Lexicon } from './lexicon.ts';
import type { Battles, Section } from './model.ts';

export function battlesSection(lexicon: Lexicon, battles: Battles['battles']): Section[] {
  if (battles.length === 0) return [];
  return [
    { id: 'notable', title: lexicon.say('notable'), wide: true, blocks: [{ kind: 'battles', battles }] },
  ];
}

/** Each is named for why it is notable, unless it has a `name`. */
export function notableSection(
  lexicon: Lexicon,
  notable: readonly (Notable & { variant?: number; name?: string })[],
): Section[] {
  const lost = lexicon.term('measure', 'unitsLost');
  const battles = notable.map(({ why, battle, count, variant = 0, name }) => ({
    variant,
    battle,
    name: name ?? lexicon.say(`notable.${why}`),
    text: lexicon.say('notable.why', { why, battle, count, lost }),
  }));
  return battlesSection(lexicon, battles);
}

/** A typical battle of each of some variants. Those that were fought without details have none. */
export function typicalSection(
  lexicon: Lexicon,
  variants: readonly { variant: number; name: string; results: PlaytestResults }[],
): Section[] {
  const typical = variants.flatMap(({ results, ...about }) =>
    (results.details?.notable ?? []).flatMap((some) => (some.why === 'typical' ? { ...some, ...about } : [])),
  );
  return notableSection(lexicon, typical);
}
