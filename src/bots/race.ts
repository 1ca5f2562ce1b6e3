/** What is thought of the entrants before any has run. */
export interface Form {
  /** For each entrant, on the scale of the results. */
  expected: readonly number[];
  /** How many heats that opinion is worth. */
  weight: number;
  /** How much two results in one heat may differ, so that a few heats that agree by chance do not look like certainty. */
  spread: number;
}

export interface Course {
  /** The results of some entrants in the same conditions, or nothing if no more heats can be run. */
  heat(entrants: readonly number[]): number[] | undefined;
  /** The most runs, over all entrants and heats. */
  runs: number;
  /** The share of its time that has gone, for a race against the clock. */
  elapsed?: () => number;
}

interface Runner {
  entrant: number;
  results: number[];
  /** Its results and its form, added up. */
  total: number;
}

/** An entrant stays in while it is within so many standard errors of being better than the leader. */
const DOUBT = 1.5;
/** A gain smaller than this is not worth running for, with one run to spend; less with more. */
const TRIFLE = 0.03;
/** Nobody is dropped for its results before this share of the runs is spent. */
const GRACE = 0.15;

function mayOvertake(runner: Runner, leader: Runner, { weight, spread }: Form, trifle: number): boolean {
  const heats = runner.results.length;
  let [sum, squares] = [0, 0];
  for (let heat = 0; heat < heats; heat++) {
    const gap = leader.results[heat]! - runner.results[heat]!;
    sum += gap;
    squares += gap * gap;
  }
  const variance = (squares - (sum * sum) / heats + spread * spread) / heats;
  const behind = (leader.total - runner.total) / (heats + weight);
  return behind + trifle < DOUBT * Math.sqrt(variance / (heats + weight));
}

/** Successive halving: each halving of the field gets an equal share of the budget. */
function placesLeft(entrants: number, spent: number): number {
  const halvings = 32 - Math.clz32(entrants - 1);
  return Math.max(2, Math.ceil(entrants / (1 << Math.floor(spent * halvings))));
}

/** Finds the entrant with the best mean result, on a scale from 0 to 1, in as few runs as it can. Ties go to the first. */
export function race(form: Form, course: Course): number {
  let field = form.expected.map((expected, entrant): Runner => ({
    entrant,
    results: [],
    total: form.weight * expected,
  }));
  const trifle = TRIFLE / Math.sqrt(course.runs);
  const rank = (): Runner => field.sort((a, b) => b.total - a.total || a.entrant - b.entrant)[0]!;
  rank();
  // With a small budget only the favourites run, and each of them twice at least.
  field = field.slice(0, Math.max(1, Math.floor(course.runs / 2)));
  const starters = field.length;
  for (let runs = 0, spent = 0; field.length > 1 && runs + field.length <= course.runs && spent < 1;) {
    const results = course.heat(field.map(({ entrant }) => entrant));
    if (!results) return runs === 0 ? 0 : field[0]!.entrant;
    for (const [place, runner] of field.entries()) {
      runner.results.push(results[place]!);
      runner.total += results[place]!;
    }
    runs += field.length;
    spent = Math.min(1, Math.max(runs / course.runs, course.elapsed?.() ?? 0));
    const leader = rank();
    if (leader.results.length < 2 || spent < GRACE) continue;
    field = field
      .slice(0, placesLeft(starters, spent))
      .filter((runner) => runner === leader || mayOvertake(runner, leader, form, trifle));
  }
  return field[0]!.entrant;
}
