import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';
import type { Effect, Obedience } from './dice.ts';
import type { Fate, Manner, Order, Pace } from './terms.ts';

export type Cause =
  | 'experience'
  | 'pins'
  | 'officer'
  | 'pointBlank'
  | 'longRange'
  | 'recruits'
  | 'moving'
  | 'down'
  | 'small'
  | 'softCover'
  | 'hardCover'
  | 'ranging'
  | 'weapon'
  | 'side'
  | 'rear';

/** One part of a sum. */
export type Term = { cause: Cause; add: number } | { ability: string; add: number };

export interface VolleyEvent {
  type: 'fires';
  unit: string;
  target: string;
  weapon: string;
  manner: Manner;
  method: 'direct' | 'indirect' | 'flame';
  shots: number;
  need: number;
  hitTerms: Term[];
  hits: number;
  damageValue: number;
  damageTerms: Term[];
  /** `null` against a vehicle, whose hits are told one by one. */
  casualties: number | null;
}

export type Event =
  | VolleyEvent
  | { type: 'turn'; turn: number }
  | { type: 'deploys'; side: string }
  /** `run` counts this die. */
  | { type: 'draws'; side: string; run: number }
  | { type: 'keeps' | 'ordered'; unit: string; order: Order }
  | { type: 'extraTurn'; played: boolean }
  | { type: 'orderTest'; unit: string; order: Order; morale: number; terms: Term[]; result: Obedience }
  | {
      type: 'moraleTest';
      unit: string;
      why: 'losses' | 'fire';
      morale: number;
      terms: Term[];
      passed: boolean;
    }
  | { type: 'blunders'; unit: string; result: 'fires' | 'flees' | 'freezes' }
  | { type: 'rallies'; unit: string; shed: number; left: number }
  | { type: 'moves'; unit: string; pace: Pace | 'back'; path: Pose[]; length: Length }
  | { type: 'ducks' | 'losesTarget'; unit: string }
  | {
      type: 'ambushes' | 'defends' | 'assaults' | 'boards' | 'leaves' | 'standOff';
      unit: string;
      target: string;
    }
  | { type: 'pierces'; unit: string; by: string; effects: Effect[] }
  | { type: 'pinned'; unit: string; pins: number; total: number }
  | { type: 'loses'; unit: string; by: string | null; men: number; left: number }
  | { type: 'bailsOut'; unit: string; hits: number; casualties: number }
  | { type: 'strikes'; unit: string; target: string; dice: number; need: number; casualties: number }
  | { type: 'removed'; unit: string; by: string | null; fate: Fate }
  | { type: 'ability'; unit: string; ability: string };
