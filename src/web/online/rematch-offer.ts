import { useEffect } from 'react';
import { recall, remember } from '../frame/memory.ts';
import { useVisit } from './visit.ts';

const keyOf = (battle: string): string => `rematch.${battle}`;

export function noteOffer(rematch: string): void {
  remember('sessionStorage', keyOf(rematch), true);
}

/** Whether this battle is a rematch offered from this screen, which the opponent has yet to join. */
export function useOfferStands(): boolean {
  const { pass, roster, company } = useVisit();
  const key = keyOf(pass.id);
  const joined = roster.sides.every(({ id, bot }) => bot || (company?.screens[id] ?? 0) > 0);
  const offered = recall('sessionStorage', key) === true;
  useEffect(() => {
    if (offered && joined) remember('sessionStorage', key, false);
  }, [key, offered, joined]);
  return offered && !joined;
}
