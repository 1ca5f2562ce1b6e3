import type { Notable } from '../details.ts';
import type { Lexicon, ReportKey } from './lexicon.ts';
import type { Section } from './model.ts';

/** Each is named for why it is notable, unless it has a `name`. */
export function notableSection(
  lexicon: Lexicon,
  notable: readonly (Notable & { variant?: number; name?: ReportKey })[],
): Section[] {
  const lost = lexicon.term('measure', 'unitsLost');
  const battles = notable.map(({ why, battle, count, variant = 0, name }) => ({
    variant,
    battle,
    name: lexicon.say(name ?? `notable.${why}`),
    text: lexicon.say('notable.why', { why, battle, count, lost }),
  }));
  if (battles.length === 0) return [];
  return [
    { id: 'notable', title: lexicon.say('notable'), wide: true, blocks: [{ kind: 'battles', battles }] },
  ];
}
