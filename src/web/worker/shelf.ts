import { createStore, delMany, get, promisifyRequest } from 'idb-keyval';
import type { Side } from '../../content/pack.ts';
import type { Result } from '../../engine/rules.ts';
import type { Seats } from '../../match/seats.ts';
import type { Text } from '../../text/language.ts';

/** What the list of battles shows, kept apart from the save so that listing reads little. */
export interface Summary {
  id: string;
  system: Text;
  scenario: Text;
  sides: Side[];
  seats: Seats;
  turn: number;
  result: Result | null;
  umpired?: boolean;
  savedAt: number;
}

/** `overtaken`: another tab has saved this battle since, and nothing was written. */
export type Saving = 'saved' | 'failed' | 'overtaken';

export interface Shelved {
  text: string;
  /** The save that storage holds, which is older than `text` if writing has failed. */
  stored: string | undefined;
}

const store = createStore('sandtable', 'battles');

/** Battles that storage refused. They last as long as the page, and can be played and exported. */
const unsaved = new Map<string, Shelved & { summary: Summary }>();

export async function take(id: string): Promise<Shelved | undefined> {
  const held = unsaved.get(id);
  if (held) return held;
  const text = await get<string>(`save/${id}`, store);
  return text === undefined ? undefined : { text, stored: text };
}

/** Writes `text` only over `stored`, in one transaction, so that no tab undoes another's moves. */
export async function shelve(summary: Summary, { text, stored }: Shelved): Promise<Saving> {
  const { id } = summary;
  try {
    const saving = await store('readwrite', async (battles): Promise<Saving> => {
      const found = await promisifyRequest<unknown>(battles.get(`save/${id}`));
      if (found !== undefined && found !== stored) return 'overtaken';
      battles.put(text, `save/${id}`);
      battles.put(summary, `summary/${id}`);
      await promisifyRequest(battles.transaction);
      return 'saved';
    });
    unsaved.delete(id);
    return saving;
  } catch {
    unsaved.set(id, { text, stored, summary });
    return 'failed';
  }
}

async function storedSummaries(): Promise<Summary[]> {
  const range = IDBKeyRange.bound('summary/', 'summary/\uffff');
  return store('readonly', (battles) => promisifyRequest(battles.getAll(range) as IDBRequest<Summary[]>));
}

/** The latest first. */
export async function summaries(): Promise<Summary[]> {
  const stored = await storedSummaries().catch(() => []);
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved.values()].map((held) => held.summary),
  ].sort((a, b) => b.savedAt - a.savedAt);
}

export async function discard(id: string): Promise<void> {
  const held = unsaved.get(id);
  unsaved.delete(id);
  if (!held || held.stored !== undefined) await delMany([`save/${id}`, `summary/${id}`], store);
}
