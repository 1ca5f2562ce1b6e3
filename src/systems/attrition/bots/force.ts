import type { Hand } from '../hands.ts';
import type { Unit } from '../state.ts';
import type { Rating } from './ratings.ts';

/** A unit as a captain sizes it up. */
export interface Force {
  unit: Unit;
  hand: Hand;
  rating: Rating;
  /** Its loss would break its army. */
  last: boolean;
  /** What its side loses if it is removed. */
  stake: number;
}
