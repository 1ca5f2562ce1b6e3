import type { Answer } from '../engine/questions.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Length } from '../field/length.ts';

// A captain weighs every piece on an ordinary table. On a crowded one it looks only at what is near, so that a
// decision costs about the same however large the battle.

/** More pieces than this on the table, of both sides, are a crowd. */
const CROWD = 40;
/** In a crowd, a captain chooses among so many pieces. */
const SHORTLIST = 8;
/** A longer list is allowed where its length, times the pieces on the table, is within this. */
const WEIGHINGS = 1200;

export function isCrowd(pieces: readonly unknown[]): boolean {
  return pieces.length > CROWD;
}

/** What tells a piece's surroundings from the rest of the table. */
export interface Lookout<Piece> {
  /** The square of the distance to a piece. */
  squaredTo(piece: Piece): number;
  isEnemy(piece: Piece): boolean;
  /** How many of the nearest enemies are kept. */
  enemies: number;
  /** All that is this near is kept, so that a move or a shot that looks legal is so. */
  reach: Length;
  /** Those that matter wherever they are, as a general does. */
  matters?(piece: Piece): boolean;
}

/** Puts a value in its place among the least so far, which are in order, and drops the greatest. */
function keepLeast(least: number[], value: number): void {
  let place = least.length - 1;
  if (value >= least[place]!) return;
  for (; place > 0 && least[place - 1]! > value; place--) least[place] = least[place - 1]!;
  least[place] = value;
}

/** In their order: the pieces within reach, or as near as the nearest enemies are. */
export function surroundings<Piece>(pieces: readonly Piece[], lookout: Lookout<Piece>): Piece[] {
  const nearest = Array<number>(lookout.enemies).fill(Infinity);
  const squares = new Array<number>(pieces.length);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    const squared = (squares[index] = lookout.squaredTo(piece));
    if (squared < nearest[lookout.enemies - 1]! && lookout.isEnemy(piece)) keepLeast(nearest, squared);
  }
  const furthest = Math.max(lookout.reach * lookout.reach, nearest[lookout.enemies - 1]!);
  return pieces.filter((piece, index) => squares[index]! <= furthest || lookout.matters?.(piece));
}

/** Where every piece will have its turn, those to choose among now: in a crowd, the first few. */
export function nextFew<Option>(options: readonly Option[], table: readonly unknown[]): readonly Option[] {
  return isCrowd(table) ? options.slice(0, SHORTLIST) : options;
}

/** Where the turn may end at any moment, those to choose among now: the few with the least `remoteness`, in their order. */
export function foremost<Piece>(
  pieces: readonly Piece[],
  table: readonly unknown[],
  remoteness: (piece: Piece) => number,
): Piece[] {
  const count = Math.max(SHORTLIST, Math.floor(WEIGHINGS / table.length));
  const least = Array<number>(count).fill(Infinity);
  const values = pieces.map(remoteness);
  for (const value of values) keepLeast(least, value);
  return pieces.filter((_, index) => values[index]! <= least[count - 1]!).slice(0, count);
}

/** An answer found on the `near` part of a table. If something further off makes it illegal, the whole is looked at. */
export function nearFirst<Table, Found extends Answer>(
  desk: { check(answer: Answer): Refusal | null },
  whole: Table,
  near: Table,
  decide: (table: Table) => Found,
): Found {
  const answer = decide(near);
  return near !== whole && desk.check(answer) ? decide(whole) : answer;
}
