import { useSyncExternalStore } from 'react';

/** `#/rules/attrition/A15`: the page, what it is about, and a place within it. What follows a `?` is the page's own. */
export interface Route {
  page: string;
  subject: string | undefined;
  detail: string | undefined;
}

type PageName =
  | 'new'
  | 'online'
  | 'invite'
  | 'battle'
  | 'display'
  | 'replay'
  | 'rules'
  | 'odds'
  | 'playtest'
  | 'workshop'
  | 'print';

export const HOME = '#/';

export function address(page: PageName, ...parts: (string | number)[]): string {
  return `#/${[page, ...parts].join('/')}`;
}

export function go(to: string): void {
  location.hash = to;
}

/** Changes the address without adding a stop for Back. */
export function amend(to: string): void {
  location.replace(to);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [page = '', subject, detail] = hash.slice(1).split('?')[0]!.split('/').filter(Boolean);
  return { page, subject, detail };
}
