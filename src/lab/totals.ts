/** A battle that threw, or would not end. */
export interface Fault {
  battle: number;
  cause: string;
}

/** What one finished battle adds to the totals. */
export interface Outcome {
  /** The winning side and its bot, as places in the plan; `null` for a draw. */
  winner: { side: number; bot: number } | null;
  reason: string;
  turns: number;
  decisions: number;
  measures: Readonly<Record<string, number>>;
  abilities: readonly string[];
}

type Counts = Record<string, number>;

/** Whole numbers only, so that they add up the same however the battles were shared out. */
export interface Totals {
  battles: number;
  draws: number;
  faults: number;
  decisions: number;
  /** These two are by place in the plan. */
  sideWins: Counts;
  botWins: Counts;
  /** Battles, by their number of turns and by the reason for their result. */
  lengths: Counts;
  endings: Counts;
  /** Each measure's sum, and the battles in which it was not zero. */
  measureSums: Counts;
  measureBattles: Counts;
  /** The battles in which each ability came into play. */
  abilities: Counts;
  firstFaults: Fault[];
}

const FAULTS_KEPT = 5;
const NUMBERS = ['battles', 'draws', 'faults', 'decisions'] as const;
const TABLES = [
  'sideWins',
  'botWins',
  'lengths',
  'endings',
  'measureSums',
  'measureBattles',
  'abilities',
] as const;

export function noTotals(): Totals {
  return {
    battles: 0,
    draws: 0,
    faults: 0,
    decisions: 0,
    sideWins: {},
    botWins: {},
    lengths: {},
    endings: {},
    measureSums: {},
    measureBattles: {},
    abilities: {},
    firstFaults: [],
  };
}

/** Keys are users' ids, and an ability may well be called `constructor`. */
function add(counts: Counts, key: string | number, amount = 1): void {
  const before = counts[key];
  counts[key] = (typeof before === 'number' ? before : 0) + amount;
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
  add(totals.lengths, battle.turns);
  add(totals.endings, battle.reason);
  for (const [name, value] of Object.entries(battle.measures)) {
    add(totals.measureSums, name, value);
    add(totals.measureBattles, name, value === 0 ? 0 : 1);
  }
  for (const ability of battle.abilities) add(totals.abilities, ability);
}

/** Adds the totals of the battles that come next. */
export function addTotals(totals: Totals, next: Totals): void {
  for (const name of NUMBERS) totals[name] += next[name];
  for (const name of TABLES) {
    for (const [key, amount] of Object.entries(next[name])) add(totals[name], key, amount);
  }
  totals.firstFaults = [...totals.firstFaults, ...next.firstFaults].slice(0, FAULTS_KEPT);
}
