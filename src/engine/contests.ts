import type { Chance } from '../dice/chance.ts';
import type { Seat } from './seats.ts';

/** The seat that is ahead, given how far the first is ahead of the second; `null` if they are level. */
export function seatAhead(lead: number): Seat | null {
  return lead === 0 ? null : lead > 0 ? 0 : 1;
}

/** The seat that rolls higher. Ties are rolled again. */
export function higherRoller(sides: readonly string[], roll: (side: string) => number): Seat {
  for (;;) {
    const seat = seatAhead(roll(sides[0]!) - roll(sides[1]!));
    if (seat !== null) return seat;
  }
}

/** What `openRollOff` needs of an umpire. */
interface Roller {
  content: { sides: readonly string[] };
  chance(side: string, key: string): Chance;
  tell(event: { type: 'rollsOff'; side: string; face: number }): void;
}

/** A roll-off of one die each, with every face told. `key` is what the dice are for. */
export function openRollOff(umpire: Roller, key: string, sides: number): Seat {
  return higherRoller(umpire.content.sides, (side) => {
    const face = umpire.chance(side, key).total({ dice: 1, sides });
    umpire.tell({ type: 'rollsOff', side, face });
    return face;
  });
}

/** The two sides' scores, the higher first, and whose that is. */
export function standings(scoreOf: (seat: Seat) => number): {
  leader: Seat | null;
  high: number;
  low: number;
} {
  const [first, second] = [scoreOf(0), scoreOf(1)];
  return { leader: seatAhead(first - second), high: Math.max(first, second), low: Math.min(first, second) };
}

/** The only side with pieces left, if one has none. The list keeps each side's pieces together, and is not empty. */
export function lastStanding(pieces: readonly { seat: Seat }[]): Seat | null {
  const { seat } = pieces[0]!;
  return pieces[pieces.length - 1]!.seat === seat ? seat : null;
}
