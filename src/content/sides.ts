import type { Seat } from '../engine/seats.ts';
import { intern } from '../text/intern.ts';
import type { Side } from './pack.ts';

/** The ids of a battle's two sides, by seat. */
interface Seated {
  sides: readonly string[];
}

export function sideIds({ sides }: { sides: readonly Side[] }): [string, string] {
  return [intern(sides[0]!.id), intern(sides[1]!.id)];
}

/** A side's place in the lists that have an entry for each side. */
export function seatOf({ sides }: Seated, side: string): Seat {
  return side === sides[0] ? 0 : 1;
}

export function enemyOf({ sides }: Seated, side: string): string {
  return side === sides[0] ? sides[1]! : sides[0]!;
}
