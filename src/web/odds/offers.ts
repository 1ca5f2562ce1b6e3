import { useCallback } from 'react';
import systemNames from 'virtual:system-names';
import type { Problem } from '../../text/problem.ts';
import { useLoaded } from '../frame/work.ts';
import type { SystemOffer } from './calculations.ts';
import { clerk } from './calculator.ts';

const known = new Map<string, SystemOffer>();

async function offerOf(id: string): Promise<SystemOffer | undefined> {
  if (!systemNames.some((system) => system.id === id)) return undefined;
  if (!known.has(id)) known.set(id, await clerk.ask((remote) => remote.offer(id)));
  return known.get(id);
}

/** One system's procedures, once it has loaded. An id that is no system's has none. */
export function useOffer(id: string): { offer?: SystemOffer; problems?: readonly Problem[] } {
  const { value, problems } = useLoaded(useCallback(() => offerOf(id), [id]));
  return { offer: value?.id === id ? value : undefined, problems };
}
