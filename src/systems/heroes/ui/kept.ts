import { z } from 'zod';
import { recall, remember } from '../../../web/frame/memory.ts';
import { Store, useStore } from '../../../web/frame/store.ts';

const KEY = 'heroes.jottings';
const MOST_KEPT = 60;

const storedSchema = z.object({ format: z.literal(1), notes: z.array(z.tuple([z.string(), z.unknown()])) });

function read(): [string, unknown][] {
  return storedSchema.safeParse(recall('localStorage', KEY)).data?.notes ?? [];
}

/** The latest last. */
const notes = new Store(read());
addEventListener('storage', () => notes.set(read()));

/**
 * What is typed but not yet entered, and the timer: no part of a battle's record, but kept through a reload
 * and shared with the players' display. Setting `undefined` forgets it.
 */
export function useKept<Value>(
  key: string,
  schema: z.ZodType<Value>,
): [Value | undefined, (value?: Value) => void] {
  const found = useStore(notes).find(([name]) => name === key)?.[1];
  const keep = (value?: Value): void => {
    const others = notes.get().filter(([name]) => name !== key);
    notes.set(others.concat(value === undefined ? [] : [[key, value]]).slice(-MOST_KEPT));
    remember('localStorage', KEY, { format: 1, notes: notes.get() });
  };
  return [schema.safeParse(found).data, keep];
}
