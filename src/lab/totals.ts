import type { Sums } from './interval.ts';
import { ODDITIES, odditiesOf, tagsOf, type Notes, type Oddity, type Outcome } from './notes.ts';

/** A battle that threw, or would not end. */
export interface Fault {
  battle: number;
  cause: string;
}

type Counts = Record<string, number>;

/** Sums of whole numbers only, so that they add up the same however the battles were shared out. */
export interface Totals {
  battles: number;
  draws: number;
  faults: number;
  decisions: number;
  decisionSquares: number;
  /** These two are by place in the plan. */
  sideWins: Counts;
  botWins: Counts;
  /** Battles, by their number of turns and by the reason for their result. */
  lengths: Counts;
  endings: Counts;
  /** Each final count's sum, the sum of its squares, and the battles in which it was not zero. */
  measureSums: Counts;
  measureSquares: Counts;
  measureBattles: Counts;
  /** The battles in which each ability came into play. */
  abilities: Counts;
  firstFaults: Fault[];

  // The rest stay empty unless the plan asks for details.
  sums: Record<string, Sums>;
  marks: Counts;
  /** The battles that bear each tag, and the first of them. */
  tags: Counts;
  examples: Counts;
  oddest: Partial<Record<Oddity, { battle: number; value: number }>>;
}

const FAULTS_KEPT = 5;
const NUMBERS = ['battles', 'draws', 'faults', 'decisions', 'decisionSquares'] as const;
const TABLES = [
  'sideWins',
  'botWins',
  'lengths',
  'endings',
  'measureSums',
  'measureSquares',
  'measureBattles',
  'abilities',
  'marks',
  'tags',
] as const;
const SUMS = ['battles', 'part', 'whole', 'partSquared', 'wholeSquared', 'product'] as const;

export function noTotals(): Totals {
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, 0]));
  const tables = Object.fromEntries(TABLES.map((name) => [name, {}]));
  return { ...numbers, ...tables, firstFaults: [], sums: {}, examples: {}, oddest: {} } as unknown as Totals;
}

/** Keys are users' ids, and an ability may well be called `constructor`. */
function add(counts: Counts, key: string | number, amount = 1): void {
  const before = counts[key];
  counts[key] = (typeof before === 'number' ? before : 0) + amount;
}

function sumsAt({ sums }: Totals, key: string): Sums {
  return (sums[key] ??= { battles: 0, part: 0, whole: 0, partSquared: 0, wholeSquared: 0, product: 0 });
}

/** Between equals, the earlier battle stays. */
function keepOddest({ oddest }: Totals, oddity: Oddity, battle: number, value: number): void {
  if (value > (oddest[oddity]?.value ?? -Infinity)) oddest[oddity] = { battle, value };
}

function addNotes(totals: Totals, outcome: Outcome, notes: Notes): void {
  for (const [key, [part, whole]] of notes.sums) {
    const sums = sumsAt(totals, key);
    if (whole !== 0) sums.battles++;
    sums.part += part;
    sums.whole += whole;
    sums.partSquared += part * part;
    sums.wholeSquared += whole * whole;
    sums.product += part * whole;
  }
  for (const mark of notes.marks) add(totals.marks, mark);
  for (const tag of tagsOf(outcome)) {
    add(totals.tags, tag);
    totals.examples[tag] ??= outcome.battle;
  }
  const oddities = odditiesOf(outcome, notes);
  for (const oddity of ODDITIES) keepOddest(totals, oddity, outcome.battle, oddities[oddity]);
}

export function addBattle(totals: Totals, battle: Outcome | Fault): void {
  totals.battles++;
  if ('cause' in battle) {
    if (++totals.faults <= FAULTS_KEPT) totals.firstFaults.push(battle);
    return;
  }
  if (battle.winner) {
    add(totals.sideWins, battle.winner.side);
    add(totals.botWins, battle.winner.bot);
  } else totals.draws++;
  totals.decisions += battle.decisions;
  totals.decisionSquares += battle.decisions ** 2;
  add(totals.lengths, battle.turns);
  add(totals.endings, battle.reason);
  for (const [name, value] of Object.entries(battle.measures)) {
    add(totals.measureSums, name, value);
    add(totals.measureSquares, name, value * value);
    add(totals.measureBattles, name, value === 0 ? 0 : 1);
  }
  for (const ability of battle.abilities) add(totals.abilities, ability);
  if (battle.notes) addNotes(totals, battle, battle.notes);
}

/** Adds the totals of the battles that come next. */
export function addTotals(totals: Totals, next: Totals): void {
  for (const name of NUMBERS) totals[name] += next[name];
  for (const name of TABLES) {
    for (const [key, amount] of Object.entries(next[name])) add(totals[name], key, amount);
  }
  totals.firstFaults = [...totals.firstFaults, ...next.firstFaults].slice(0, FAULTS_KEPT);
  for (const [key, more] of Object.entries(next.sums)) {
    const sums = sumsAt(totals, key);
    for (const name of SUMS) sums[name] += more[name];
  }
  for (const [tag, battle] of Object.entries(next.examples)) totals.examples[tag] ??= battle;
  for (const oddity of ODDITIES) {
    const odd = next.oddest[oddity];
    if (odd) keepOddest(totals, oddity, odd.battle, odd.value);
  }
}
