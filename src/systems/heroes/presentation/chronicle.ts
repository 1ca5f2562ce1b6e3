import { isEngineEvent, type Happening } from '../../../engine/record.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Content } from '../pack/content.ts';
import type { Event } from '../events.ts';
import { messages, type HeroesWords, type Key } from '../messages/index.ts';
import { ALLIES, CAMPS, type Heroes, type View } from '../state.ts';
import { armyWithin } from './army-name.ts';
import { fieldName, moraleName, narrate } from './narrate.ts';

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** The story of a battle, fit for the players to read. */
export interface Chronicle {
  title: string;
  verdict: string;
  summary: string;
  party: Table;
  armies: Table;
  turns: { title: string; lines: string[] }[];
}

export interface Telling {
  view: View;
  log: readonly Happening<Heroes>[];
  result: Result | null;
}

/** The game master's rulings stay in the log. */
const RULINGS = new Set<Event['type']>(['overridden', 'skipped', 'granted']);

function partyOf(content: Content, words: HeroesWords, { party }: View): Table {
  const withGlory =
    content.settings.leaderGlory + content.settings.friendGlory > 0 || party.some(({ glory }) => glory > 0);
  const columns = [
    words.say('chronicle.character'),
    fieldName(words, content, 'health'),
    words.say('chronicle.wounds'),
    words.say('chronicle.falls'),
    words.say('field.experience'),
    ...(withGlory ? [words.say('field.glory')] : []),
  ];
  const rows = party.map(({ health, fullHealth, wounds, falls, experience, glory }, hero) =>
    [words.read(content.party[hero]!.name), `${health}/${fullHealth}`, wounds, falls, experience, glory]
      .slice(0, columns.length)
      .map(String),
  );
  return { title: words.say('chronicle.party'), columns, rows };
}

function armiesOf(content: Content, words: HeroesWords, { armies }: View): Table {
  return {
    title: words.say('chronicle.armiesTitle'),
    columns: [words.say('chronicle.army'), words.say('field.size'), words.say('field.morale')],
    rows: CAMPS.map((camp) => {
      const { name, size } = content.armies[camp];
      return [words.read(name), `${armies[camp].size}/${size}`, moraleName(words, armies[camp].morale)];
    }),
  };
}

function verdictOf(content: Content, words: HeroesWords, { view, result }: Telling): string {
  if (!result) return words.say('chronicle.open');
  // The chronicle is the party's, so it is their army that wins or loses.
  const { id, name } = content.armies[ALLIES];
  const army = armyWithin(words, name);
  return result.winner !== null
    ? words.say('chronicle.won', { army, ours: String(result.winner === id), turns: view.turn })
    : words.say('chronicle.drawn', { turns: view.turn });
}

export function chronicleOf(content: Content, words: HeroesWords, telling: Telling): Chronicle {
  const turns: Chronicle['turns'] = [];
  for (const { event } of telling.log) {
    const line = isEngineEvent(event) || RULINGS.has(event.type) ? null : narrate(content, words, event);
    if (line?.weight === 'heading') turns.push({ title: line.text, lines: [] });
    else if (line?.weight === 'major') turns.at(-1)?.lines.push(line.text);
  }
  const { result, view } = telling;
  const key = `result.${result?.reason ?? ''}`;
  const [allies, enemy] = content.armies;
  const sentences = [
    words.say('chronicle.armies', { allies: allies.name, enemy: armyWithin(words, enemy.name) }),
    ...(key in messages ? [words.say(key as Key, result?.about)] : []),
  ];
  return {
    title: words.read(content.name),
    verdict: verdictOf(content, words, telling),
    summary: sentences.join(' '),
    party: partyOf(content, words, view),
    armies: armiesOf(content, words, view),
    turns: turns.filter(({ lines }) => lines.length > 0),
  };
}
