import { PIN } from './worth.ts';

/** Where the general weighs things otherwise than the captain. */
export interface Temper {
  /** The share of the enemies who could shoot at a unit that will: the one who would do most, and the others. */
  worstFire: number;
  otherFire: number;
  /** The weight of the fire of an enemy that has already acted this turn. */
  laterFire: number;
  /** The points taken off a place found by looking all round, since the best of many is overrated. The captain never looks. */
  doubt: number;
  /** A pin, as a share of its unit's worth. */
  pin: number;
  /** What a shot gains, late in the battle, by being at men who are near an objective. */
  dislodging: number;
  /** The share of a shot that is earned by being placed to take it next turn. */
  nextTurn: number;
  /** The share of the danger that going Down saves. */
  ducking: number;
  /** The chance that an enemy walks into an ambush. */
  ambush: number;
  /** The weight of the enemy that an assault would remove. */
  boldness: number;
  /** The share of an objective that draws a squad early and late, other men late, and the crews of fixed weapons. */
  keenEarly: number;
  keenLate: number;
  keenOthers: number;
  keenCrews: number;
  /** An objective counts for so much less for each friend that is nearer to it. */
  crowding: number;
  /** For a unit that takes no ground, the worth of coming to grips. */
  contact: number;
  /** Each point of leadership, to a squad that has it near. */
  leading: number;
  /** An action, as a share of a unit's worth. */
  action: number;
  /** In picking the next unit, the weight of the shot that it has now. */
  shotFirst: number;
}

export const CAPTAINS_TEMPER: Temper = {
  worstFire: 0.45,
  otherFire: 0.15,
  laterFire: 1,
  doubt: Infinity,
  pin: PIN,
  dislodging: 0,
  nextTurn: 0.4,
  ducking: 0.3,
  ambush: 0.35,
  boldness: 1,
  keenEarly: 0.25,
  keenLate: 0.9,
  keenOthers: 0.7,
  keenCrews: 0.1,
  crowding: 0.4,
  contact: 18,
  leading: 20,
  action: 0.2,
  shotFirst: 0,
};

/** Chosen by playing variants against the captain. */
export const GENERALS_TEMPER: Temper = {
  ...CAPTAINS_TEMPER,
  worstFire: 0.65,
  otherFire: 0.12,
  laterFire: 0.2,
  doubt: 20,
  pin: 0.1,
  dislodging: 0.5,
  nextTurn: 0.12,
  ducking: 0.1,
  ambush: 0.3,
  keenEarly: 0.12,
  contact: 25,
  shotFirst: 10,
};
