import type { BattleSummary } from '../../match/online.ts';
import type { Words } from '../../text/words.ts';
import { wordsHookFor } from '../frame/words.ts';
import { onlineMessages } from './messages.ts';

export type OnlineWords = Words<keyof typeof onlineMessages>;

export const useOnlineWords = wordsHookFor(onlineMessages);

/** Who plays what, as one reader sees it. */
export type Roster = Pick<BattleSummary, 'side' | 'sides' | 'names'>;

export function nameOf({ names }: Pick<Roster, 'names'>, side: string): string | undefined {
  return Object.hasOwn(names, side) ? names[side] : undefined;
}

/** "Franks (you)", "Saracens (Alix)". */
export function playerOf(words: OnlineWords, roster: Roster, id: string): string {
  const side = roster.sides.find((candidate) => candidate.id === id);
  const name = nameOf(roster, id);
  const who = id === roster.side ? 'you' : side?.bot ? 'bot' : name === undefined ? 'unnamed' : 'named';
  return words.say('player', { side: side?.name ?? '', who, name: name ?? '' });
}

/** Within a sentence: "the Franks", "Alix (Saracens)". */
export function someoneOf(words: OnlineWords, roster: Roster, id: string): string {
  const side = roster.sides.find((candidate) => candidate.id === id);
  const name = nameOf(roster, id);
  const how = name === undefined ? 'unnamed' : 'named';
  return words.say('someone', { side: side?.name ?? '', how, name: name ?? '' });
}
