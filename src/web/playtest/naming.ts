import type { Problem } from '../../text/problem.ts';
import { findDial, type Dial, type Owner, type Shelf } from './dials.ts';
import type { LabWords } from './messages.ts';

/** "Turn limit", or "101 Knights, cost". */
export function dialName({ name }: Owner, { field }: Dial, words: LabWords): string {
  return field ? words.say('dial.name', { owner: name, field }) : words.read(name);
}

export function valueName({ value, reach }: Dial, words: LabWords): string {
  if (value === '') return words.say('dial.unset');
  if (reach.kind === 'number') return Number(value).toLocaleString(words.language);
  const choice = reach.kind === 'choice' && reach.choices[value];
  return choice ? words.read(choice) : value;
}

/** A problem's place is given as the form names it. */
export function renamed(problem: Problem, shelves: readonly Shelf[], words: LabWords): Problem {
  const found = findDial(shelves, problem.place.path?.replace(/^settings\./, '') ?? '');
  return found ? { ...problem, place: { path: dialName(found.owner, found.dial, words) } } : problem;
}
