import { scenarioOf } from '../content/pack.ts';
import { changeBetween, floored, meanOf, rateOf, ratioOf, shareOf, type Estimate } from './interval.ts';
import { MAP_CELL } from './notebook.ts';
import { keyOf, ODDITIES, partsOf, type Oddity } from './notes.ts';
import { armiesVary, type PlaytestPlan } from './plan.ts';
import type { Totals } from './totals.ts';

/** One of the system's own measures. `total` is per battle, `mean` per occurrence, and `share` from 0 to 1. */
export interface Reading extends Estimate {
  name: string;
  /** A side, a unit or a group; empty for the whole battle. */
  subject: string;
  kind: 'total' | 'mean' | 'share';
}

/** Averages for one row of units in a battle. A unit that nothing ever happened to has no row. */
export interface UnitRecord {
  id: string;
  dealt: Estimate;
  taken: Estimate;
  /** How many of the row fell, and the battles in which any did. */
  fell: Estimate & { battles: number };
}

export interface Notable {
  why: 'typical' | Oddity;
  battle: number;
  /** Turns, changes of lead or units lost, as `why` has it. */
  count: number;
}

export interface Details {
  /** For each side, the battles in which it went first and those of them that it won. */
  first?: {
    sides: { id: string; battles: number; wins: number }[];
    /** What going first adds to the first side's rate of wins, if it both did and did not. */
    worth?: Estimate;
  };
  lead?: {
    changes: { changes: number; battles: number }[];
    mean: Estimate;
    /** The battles that had a leader at half time, and those that it won. */
    halfway: { battles: number; held: number };
  };
  units: UnitRecord[];
  readings: Reading[];
  /** Squares of `cell` tenths of a millimetre, counted from the top left. */
  map: { cell: number; marks: { what: string; side: string; column: number; row: number; count: number }[] };
  notable: Notable[];
}

const sorted = (table: object): string[] => Object.keys(table).sort();

/** The rest of each tag that starts so, with its number of battles. */
function tagged({ tags }: Totals, start: string): { parts: string[]; battles: number }[] {
  return sorted(tags)
    .filter((tag) => tag.startsWith(`${start}|`))
    .map((tag) => ({ parts: partsOf(tag).slice(1), battles: tags[tag]! }));
}

function firstIn(plan: PlaytestPlan, { tags }: Totals): Details['first'] {
  const ids = scenarioOf(plan.setup).sides.map(({ id }) => id);
  const winsOf = (side: number, first: string): number => tags[keyOf('first', first, 'side', side)] ?? 0;
  const sides = ids.map((id, side) => ({
    id,
    battles: tags[keyOf('first', id)] ?? 0,
    wins: winsOf(side, id),
  }));
  const [own, ...others] = sides;
  const later = others.reduce((sum, { battles }) => sum + battles, 0);
  if (own!.battles + later === 0) return undefined;
  if (own!.battles === 0 || later === 0) return { sides };
  const winsLater = others.reduce((sum, { id }) => sum + winsOf(0, id), 0);
  return { sides, worth: changeBetween(rateOf(winsLater, later), rateOf(own!.wins, own!.battles)) };
}

function leadIn(totals: Totals, ended: number): Details['lead'] {
  const changes = tagged(totals, 'leadChanges')
    .map(({ parts, battles }) => ({ changes: Number(parts[0]), battles }))
    .sort((a, b) => a.changes - b.changes);
  if (changes.length === 0) return undefined;
  const sum = (power: number): number =>
    changes.reduce((total, row) => total + row.changes ** power * row.battles, 0);
  const [held, lost] = ['held', 'lost'].map((fate) => totals.tags[keyOf('halfway', fate)] ?? 0);
  return {
    changes,
    mean: floored(meanOf(ended, sum(1), sum(2))),
    halfway: { battles: held! + lost!, held: held! },
  };
}

/** The commonest result and ending, at its middle length. */
function typicalIn(totals: Totals): Notable[] {
  const courses = new Map<string, { turns: number; battles: number }[]>();
  for (const { parts, battles } of tagged(totals, 'course')) {
    const course = keyOf(...parts.slice(0, -1));
    courses.set(course, [...(courses.get(course) ?? []), { turns: Number(parts.at(-1)), battles }]);
  }
  const size = (lengths: { battles: number }[]): number =>
    lengths.reduce((sum, { battles }) => sum + battles, 0);
  const [course, lengths] = [...courses].sort(([, a], [, b]) => size(b) - size(a))[0] ?? [];
  if (!lengths) return [];
  let left = size(lengths) / 2;
  const { turns } = lengths.sort((a, b) => a.turns - b.turns).find(({ battles }) => (left -= battles) <= 0)!;
  return [{ why: 'typical', battle: totals.examples[keyOf('course', course!, turns)]!, count: turns }];
}

function notableIn(totals: Totals): Notable[] {
  const notable = typicalIn(totals);
  const lengthsVary = Object.keys(totals.lengths).length > 1;
  for (const why of ODDITIES) {
    const { battle = 0, value = 0 } = totals.oddest[why] ?? {};
    const count = Math.floor(Math.abs(value));
    const telling =
      why === 'shortest' || why === 'longest' ? lengthsVary : count > (why === 'seesaw' ? 1 : 0);
    if (telling && notable.every((other) => other.battle !== battle)) notable.push({ why, battle, count });
  }
  return notable;
}

export function detailsOf(plan: PlaytestPlan, totals: Totals): Details {
  const ended = totals.battles - totals.faults;
  const average = (key: string): Estimate => {
    const { part = 0, partSquared = 0 } = totals.sums[key] ?? {};
    return floored(meanOf(ended, part, partSquared));
  };
  const readings: Reading[] = [];
  const units = new Set<string>();
  for (const key of sorted(totals.sums)) {
    const [kind, name, subject] = partsOf(key) as [Reading['kind'] | 'unit', string, string];
    const sums = totals.sums[key]!;
    if (kind === 'unit') units.add(subject);
    else if (kind === 'total') readings.push({ name, subject, kind, ...average(key) });
    else if (sums.whole > 0)
      readings.push({ name, subject, kind, ...(kind === 'share' ? shareOf : ratioOf)(sums) });
  }
  const recordOf = (id: string): UnitRecord => ({
    id,
    dealt: average(keyOf('unit', 'dealt', id)),
    taken: average(keyOf('unit', 'taken', id)),
    fell: { ...average(keyOf('unit', 'fell', id)), battles: totals.tags[keyOf('unit', 'fell', id)] ?? 0 },
  });
  const marks = sorted(totals.marks).map((key) => {
    const [what, side, column, row] = partsOf(key);
    return { what: what!, side: side!, column: Number(column), row: Number(row), count: totals.marks[key]! };
  });
  return {
    first: firstIn(plan, totals),
    lead: leadIn(totals, ended),
    units: armiesVary(plan) ? [] : [...units].sort().map(recordOf),
    readings,
    map: { cell: MAP_CELL, marks },
    notable: notableIn(totals),
  };
}
