export interface Dice {
  dice: number;
  sides: number;
  /** How the dice are drawn on screen. It has no effect on the roll. */
  colour?: string;
  /** In a total, a face above this counts as this. */
  highest?: number;
  /** The rule subtracts their total. They are shown so, and it is lucky to roll them low. */
  negative?: boolean;
}

/** Dice that each succeed on `need` or more. */
export interface Pool extends Dice {
  need: number;
  /** They succeed on `need` or less instead. */
  under?: boolean;
}

function succeeds({ need, under }: Pool, face: number): boolean {
  return under ? face <= need : face >= need;
}

export type Stage<Record> = (chance: Chance, record: Record) => Record;

/**
 * A rule says what matters about a roll, and so the same rule can be sampled, enumerated exactly,
 * or fed with the faces of real dice.
 */
export interface Chance {
  /** How many dice succeed, over pools rolled together. */
  successes(pools: readonly Pool[]): number;
  /** The sum of the dice, or of the `keep` highest. */
  total(dice: Dice, keep?: number): number;
  /** One of `count` things, unseen and equally likely: its index. */
  pick(count: number): number;
  /** One item from a bag that holds so many of each kind: the kind's index. */
  draw(counts: readonly number[]): number;
  /** Passes a small record through each stage in turn. Exact odds merge equal records between stages. */
  stages<Record>(record: Record, stages: readonly Stage<Record>[]): Record;
}

/** A roll of visible dice, as data. */
export type Roll = { kind: 'successes'; pools: Pool[] } | { kind: 'total'; pools: [Dice]; keep: number };

/** The number of sides of each die in a roll, in the order of its faces. */
export function sidesOf(roll: Roll): number[] {
  return roll.pools.flatMap((pool: Dice) => Array<number>(pool.dice).fill(pool.sides));
}

export function facesFit(roll: Roll, faces: unknown): faces is number[] {
  const sides = sidesOf(roll);
  return (
    Array.isArray(faces) &&
    faces.length === sides.length &&
    sides.every((most, index) => Number.isInteger(faces[index]) && faces[index] >= 1 && faces[index] <= most)
  );
}

/** Which faces count: those that succeed, or those that are kept. */
export function facesThatCount(roll: Roll, faces: readonly number[]): boolean[] {
  if (roll.kind === 'successes') {
    const pools = roll.pools.flatMap((pool) => Array<Pool>(pool.dice).fill(pool));
    return faces.map((face, index) => index < pools.length && succeeds(pools[index]!, face));
  }
  const best = [...faces.keys()].sort((a, b) => faces[b]! - faces[a]!).slice(0, roll.keep);
  return faces.map((_, index) => best.includes(index));
}

export function readFaces(roll: Roll, faces: readonly number[]): number {
  const counts = facesThatCount(roll, faces);
  const most = roll.kind === 'total' ? (roll.pools[0].highest ?? Infinity) : 1;
  return faces.reduce((sum, face, index) => sum + (counts[index] ? Math.min(face, most) : 0), 0);
}

/** The kind of the item at a position in a bag laid out kind by kind. */
export function kindAt(counts: readonly number[], position: number): number {
  let kind = 0;
  for (let passed = counts[0]!; passed <= position; passed += counts[kind]!) kind++;
  return kind;
}

export function sum(counts: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index]!;
  return total;
}
