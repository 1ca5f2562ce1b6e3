import { createContext, use, useEffect, useState } from 'react';
import type { Session, Showing } from '../../../../web/battle/session.ts';
import { useStore } from '../../../../web/frame/store.ts';
import type { Due } from '../../due.ts';
import type { Entry } from '../../entries.ts';
import type { Jotting } from './jotting.ts';

/** Makes an entry, and says whether it was taken. */
export type Enter = (entry: Entry) => Promise<boolean>;

export const EnterContext = createContext<Enter | null>(null);

export function useEnter(): Enter {
  return use(EnterContext)!;
}

export async function enterIn(session: Session, value: Entry): Promise<boolean> {
  const { busy, update } = session.showing.get();
  await session.request({ type: 'answer', number: update.number, value });
  const { refusal, problems, saving } = session.showing.get();
  return !busy && !refusal && !problems && saving !== 'overtaken';
}

/** The battle as it stood when the host last came to rest, so that nothing flickers while the generals think. */
export function useSettled(session: Session): Showing {
  const live = useStore(session.showing);
  const [settled, setSettled] = useState(live);
  if (!live.busy && settled !== live) setSettled(live);
  const { busy, update, problems, refusal } = live;
  // H1: a general who is given no order chooses their own.
  const undelegated =
    !busy && !problems && !refusal && !update.result && !update.delegated.includes('command');
  useEffect(() => {
    if (undelegated) void session.request({ type: 'delegate', key: 'command', on: true });
  }, [session, undelegated]);
  return settled;
}

/** What each part of a phase's form is given. */
export interface Form {
  jotting: Jotting;
  jot: (changes: Partial<Jotting>) => void;
  entry: Entry;
  due: readonly Due[];
}
