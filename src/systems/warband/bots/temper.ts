/** Where the general weighs things otherwise than the captain. */
export interface Temper {
  /** The share of a figure's worth that a fall takes. It is often the first half of a kill. */
  fall: number;
  /** The weights, in planning a turn, of a shot, of a turn with a group order, and of the chance of a turnover. */
  shot: number;
  group: number;
  risk: number;
}

export const CAPTAINS_TEMPER: Temper = { fall: 0.36, shot: 1, group: 1, risk: 1 };

/** Chosen by playing variants against the captain. */
export const GENERALS_TEMPER: Temper = { fall: 0.5, shot: 2.4, group: 1.07, risk: 0.9 };
