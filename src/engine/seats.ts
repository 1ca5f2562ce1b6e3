/** A side's place in a battle of two sides. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
