import { createContext, use, useMemo } from 'react';
import type { Setup } from '../../content/pack.ts';
import type { Line, TablePresenter } from '../../contract/presenter.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import type { Happening } from '../../engine/record.ts';
import type { Seats } from '../../match/seats.ts';
import { SYSTEMS } from '../../systems/index.ts';
import type { Language } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { useWords } from '../frame/words.ts';
import type { Opening } from '../worker/saved.ts';

const NO_TABLE = {
  en: 'This game has no table and no screen of its own, so it cannot be played in the app.',
  fr: 'Ce jeu n’a ni table ni écran qui lui soit propre : il ne peut pas se jouer dans l’application.',
};

export type Entry = Happening<SystemGame>;

/** What stays fixed through a battle. */
export interface Fixtures {
  system: System;
  setup: Setup;
  content: unknown;
  seats: Seats;
}

/** The fixtures, with the means to show them in one language. */
export interface Kit extends Fixtures {
  voice: Voice;
  table: TablePresenter<SystemGame>;
  lineOf: (entry: Entry) => Line | null;
}

export async function fixturesOf({ system: id, setup, seats }: Opening): Promise<Fixtures> {
  const system = await SYSTEMS[id]!();
  return { system, setup, seats, content: system.rules.prepare(setup) };
}

export function kitFor(fixtures: Fixtures, language: Language): Kit {
  const voice = new Voice(fixtures.system, fixtures.setup, fixtures.content, language);
  const { table } = voice.presenter;
  if (!table) throw InputError.of(NO_TABLE);
  const lines = new WeakMap<Entry, Line | null>();
  const lineOf = (entry: Entry): Line | null => {
    if (!lines.has(entry)) lines.set(entry, voice.line(entry));
    return lines.get(entry) ?? null;
  };
  return { ...fixtures, voice, table, lineOf };
}

export function useKitFor(fixtures: Fixtures): Kit {
  const { language } = useWords();
  return useMemo(() => kitFor(fixtures, language), [fixtures, language]);
}

export const KitContext = createContext<Kit | null>(null);

export function useKit(): Kit {
  return use(KitContext)!;
}
