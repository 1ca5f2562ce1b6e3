import { useEffect, useState } from 'react';
import { GREATEST_DEPTH, USUAL_DEPTH } from '../../dice/notation/syntax.ts';
import { address, amend } from '../frame/route.ts';
import { MODES, type Mode } from './series.ts';

/** All that the page shows follows from this, which its address holds. */
export interface Query {
  /** One roll or procedure a line. */
  text: string;
  show: Mode;
  depth: number;
  /** The range of N, and the value in the chart. */
  from: number;
  to: number;
  at: number;
}

export const MOST_STEPS = 50;
export const LARGEST_N = 1000;

export const FIRST_TEXT = '3d6\n4d6kh3';

const FIRST: Query = { text: FIRST_TEXT, show: 'exactly', depth: USUAL_DEPTH, from: 1, to: 10, at: 5 };

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function inRange(query: Query): Query {
  const from = within(query.from, -LARGEST_N, LARGEST_N);
  const to = within(query.to, from, Math.min(LARGEST_N, from + MOST_STEPS - 1));
  return {
    ...query,
    depth: within(query.depth, 0, GREATEST_DEPTH),
    from,
    to,
    at: within(query.at, from, to),
  };
}

function readQuery(): Query {
  const given = new URLSearchParams(location.hash.replace(/^[^?]*/, ''));
  const whole = (name: 'depth' | 'from' | 'to' | 'at'): number =>
    /^-?\d+$/.test(given.get(name) ?? '') ? Number(given.get(name)) : FIRST[name];
  return inRange({
    text: given.get('text') ?? FIRST.text,
    show: MODES.find((mode) => mode === given.get('show')) ?? FIRST.show,
    depth: whole('depth'),
    from: whole('from'),
    to: whole('to'),
    at: whole('at'),
  });
}

export function addressOf(query: Partial<Query>): string {
  const changed = Object.entries(query).filter(
    ([name, value]) => name === 'text' || value !== FIRST[name as keyof Query],
  );
  return `${address('odds')}?${new URLSearchParams(changed.map(([name, value]) => [name, String(value)]))}`;
}

/** A change that is a `stop` can be undone with Back. */
export type Change = (change: Partial<Query>, how?: 'stop') => void;

export function useQuery(): [Query, Change] {
  const [query, setQuery] = useState(readQuery);
  useEffect(() => {
    const follow = (): void => setQuery(readQuery());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const change: Change = (changes, how) => {
    const next = inRange({ ...query, ...changes });
    setQuery(next);
    try {
      history[how === 'stop' ? 'pushState' : 'replaceState'](null, '', addressOf(next));
    } catch {
      // Safari refuses a quick run of changes to the history, such as a slider makes.
      amend(addressOf(next));
    }
  };
  return [query, change];
}
