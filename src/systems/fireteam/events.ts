import type { Placement } from '../../engine/questions.ts';
import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Occasion, Use } from './actions.ts';
import type { Handicap, Pool } from './pools.ts';

export type Cause = 'weapon' | 'defence' | 'support' | 'charge' | 'unready' | 'light' | 'heavy';

/** F1: one part of a pool. */
export type Term = Pool & ({ cause: Cause } | { ability: string });

/** A pool, what it is made of, and what it came to. */
export interface Rolled {
  pool: Pool;
  terms: Term[];
  total: number;
}

/** Units and figures are named by their ids. */
export type Event =
  | { type: 'turn'; turn: number }
  | { type: 'deploys' | 'leads'; side: string }
  | { type: 'scores'; side: string; objectives: number; points: number }
  | { type: 'promotes'; unit: string }
  | { type: 'declares'; unit: string; target: string; use: Use; charge: boolean }
  | {
      type: 'moves';
      unit: string;
      places: Placement[];
      from: Point;
      length: Length;
      astray: number;
      reacting: boolean;
    }
  | { type: 'reserves' | 'alerts' | 'readies' | 'charges' | 'recovers'; unit: string; figures: number }
  | { type: 'reacts'; unit: string; target: string; occasion: Occasion }
  | {
      type: 'alertTest' | 'routTest';
      unit: string;
      by: string;
      pool: Pool;
      total: number;
      need: number;
      passed: boolean;
    }
  | { type: 'foiled'; unit: string; why: 'sight' | 'target' }
  | { type: 'darkness' | 'link'; unit: string; figure: string; target: string; arm: string }
  | {
      type: 'template';
      unit: string;
      figure: string;
      target: string;
      arm: string;
      use: Use;
      at: Point;
      radius: Length;
      attack: Rolled;
      handicap: Handicap;
      struck: number;
    }
  | {
      type: 'attacks';
      unit: string;
      figure: string;
      target: string;
      arm: string;
      use: Use;
      supporters: string[];
      attack: Rolled;
      handicap: Handicap;
      defence: Rolled;
      killed: boolean;
      /** It is one of those under a template, whose attack has been told already. */
      caught: boolean;
      reacting: boolean;
    }
  | {
      type: 'suppresses';
      unit: string;
      figure: string;
      attack: number;
      pool: Pool;
      total: number;
      suppressed: boolean;
      cancelled: boolean;
    }
  | {
      type: 'falls';
      unit: string;
      figure: string;
      by: string;
      leader: boolean;
      routed: boolean;
      left: number;
    }
  | { type: 'ability'; unit: string; ability: string };
