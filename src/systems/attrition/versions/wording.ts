import type { Vocabulary } from '../../../content/abilities.ts';
import type { Text } from '../../../text/language.ts';
import type { Messages } from '../../../text/words.ts';
import { messages } from '../messages/index.ts';
import { singularMessages } from '../messages/singular.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { vocabulary } from '../vocabulary.ts';

type Worded = Pick<AttritionPack, 'names' | 'words'>;

/** A33: some messages, each in the pack's own words if it has them under a prefix and the message's key. */
export function reworded<Key extends string>(
  { words }: Worded,
  prefix: string,
  usual: Messages<Key>,
): Messages<Key> {
  if (!words) return usual;
  const entries = Object.entries<Text>(usual).map(([key, text]) => [key, words[prefix + key] ?? text]);
  return Object.fromEntries(entries) as Messages<Key>;
}

/** The prompts, the log and the plans, as a pack words them. */
export function wording(pack: Worded): Messages {
  return reworded(pack, '', pack.names === 'singular' ? { ...messages, ...singularMessages } : messages);
}

export const POINT_WORDS: Messages = Object.fromEntries(
  Object.entries(vocabulary.points).map(([point, { text }]) => [point, text]),
);

/** What abilities are described with, as a pack words it. */
export function vocabularyOf(pack: Worded): Vocabulary {
  if (!pack.words) return vocabulary;
  const texts = reworded(pack, 'point.', POINT_WORDS);
  const points = Object.entries(vocabulary.points).map(
    ([point, { rule }]) => [point, { rule, text: texts[point]! }] as const,
  );
  return {
    points: Object.fromEntries(points),
    conditions: reworded(pack, 'condition.', vocabulary.conditions),
  };
}
