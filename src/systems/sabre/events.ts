import type { Term as AnyTerm } from '../../content/sums.ts';
import type { Body } from '../../field/body.ts';
import type { Face } from '../../field/contact.ts';
import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';
import type { Arrival, Fate, Formation, Nerve, Order, Stage } from './terms.ts';

export type Cause =
  | 'own'
  | 'impetus'
  | 'obstacle'
  | 'disorder'
  | 'weapon'
  | 'moved'
  | 'cover'
  | 'openOrder'
  | 'lostBases'
  | 'trial'
  | 'wounds'
  | 'flank'
  | 'rear'
  | 'numbers';

export type Term = AnyTerm<Cause>;

/** The sums behind an attack. */
export interface Workings {
  dice: Term[];
  skill: Term[];
  armour: Term[];
}

/** B8, B10: the dice of one unit against another. */
export interface Attack {
  /** `long` of them are at long range. */
  dice: number;
  long: number;
  skill: number;
  armour: number;
}

/** How a unit looks after an event that changes it, so that the screen can show each step's losses as they fall. */
export type Guise = Body & { bases: number; wounds: number; formation: Formation; nerve: Nerve };

export type Manner = 'move' | 'charge' | 'fallBack' | 'flight' | 'pursuit' | 'aside';
export type Trial = 'rally' | 'charge' | 'fire' | 'melee';

export type Event =
  | { type: 'turn'; turn: number }
  | { type: 'deploys' | 'hides'; side: string }
  | { type: 'bids'; side: string; points: number }
  | { type: 'initiative'; side: string; total: number; against: number }
  | { type: 'leads'; side: string; first: boolean }
  /** Whom a side commanded is public. What it told them is `sealed`, for itself alone. */
  | { type: 'orders'; side: string; units: string[]; cost: number }
  | { type: 'sealed' | 'shows'; unit: string; order: Order }
  | { type: 'transfers'; unit: string }
  | { type: 'reorganises'; unit: string; markers: number; removed: number; steadied: boolean; now: Guise }
  | { type: 'tests'; unit: string; trial: Trial; morale: number; terms: Term[]; passed: boolean }
  | { type: 'moves'; unit: string; manner: Manner; path: Pose[]; length: Length }
  | { type: 'reforms' | 'rallies'; unit: string; now: Guise }
  | { type: 'charges' | 'counterCharges'; unit: string; target: string }
  | { type: 'contact'; unit: string; target: string; face: Face; impetus: boolean }
  | { type: 'stage'; stage: Stage }
  | ({
      type: 'fires' | 'strikes';
      unit: string;
      target: string;
      workings: Workings;
      hits: number;
      wounds: number;
    } & Attack)
  | { type: 'suffers'; unit: string; wounds: number; bases: number; now: Guise }
  /** The winners come first, or after a tie the first side. */
  | { type: 'result'; units: [string[], string[]]; scores: [number, number]; terms: [Term[], Term[]] }
  | { type: 'shaken'; unit: string; nerve: Exclude<Nerve, 'steady'>; now: Guise }
  | { type: 'removed'; unit: string; fate: Fate; at: Pose }
  | { type: 'delayed' | 'arrives'; unit: string; arrival: Arrival; need: number }
  | { type: 'ability'; unit: string; ability: string };
