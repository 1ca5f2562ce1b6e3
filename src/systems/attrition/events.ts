import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';
import type { Cover } from '../../field/terrain.ts';
import type { Shade, Triple, AttackKind } from './pack/content.ts';
import type { OptionCause, OptionEvent } from './options/events.ts';
import type { VersionEvent } from './versions/events.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** Why a unit gives up cards. */
export type Cause = 'hits' | 'beaten' | 'fought' | 'leaving' | 'momentum' | 'rout' | 'feat' | OptionCause;

export interface Bid {
  side: string;
  cards: number[];
  icons: number;
}

/** Events for one side's eyes only. */
type Secret =
  | { type: 'drawnCards'; side: string; cards: number[] }
  | { type: 'givenCards' | 'looks' | 'lostCards' | 'exposedCards'; unit: string; cards: number[] }
  | { type: 'moraleIcons'; unit: string; icons: number };

type Public =
  | { type: 'deploys'; side: string; units: number }
  | { type: 'draws'; side: string; count: number; objectives: number }
  | { type: 'reshuffles'; side: string }
  | { type: 'gives'; unit: string; count: number }
  | { type: 'turn'; turn: number }
  | ({ type: 'bids' } & Bid)
  | { type: 'rollsOff'; side: string; face: number }
  | { type: 'goesFirst'; side: string; spent: number }
  | { type: 'offers'; unit: string; cards: number }
  | { type: 'keepsMomentum'; unit: string; cards: number }
  | { type: 'activates'; unit: string }
  | { type: 'moves'; unit: string; path: Pose[]; length: Length; rough: Length; into: string | null }
  | { type: 'reserves'; unit: string; kind: AttackKind }
  | { type: 'reserveLost'; unit: string }
  | { type: 'attacks'; unit: string; target: string; kind: AttackKind; joiners: string[]; flank: boolean }
  | { type: 'ability'; unit: string; ability: string; point: AbilityPoint; add: number }
  | {
      type: 'rolls';
      unit: string;
      kind: AttackKind;
      cards: number[];
      icons: Triple;
      shift: number;
      bonus: number;
      /** A26: counted in `hits`. */
      sure?: number;
      hits: number;
    }
  | { type: 'extraHits'; unit: string; cause: 'momentum' | 'joint'; hits: number }
  | { type: 'melee'; attacker: string; defender: string; hits: [number, number] }
  | { type: 'absorbs'; unit: string; hits: number; carried: number; lost: Triple; left: number }
  | { type: 'picksFromFlank'; unit: string; shade: Shade }
  | { type: 'shields'; unit: string; count: number; cover: Cover; guarded?: true }
  | { type: 'loses'; unit: string; lost: Triple; cause: Cause }
  | { type: 'fallsBack'; unit: string; path: Pose[]; length: Length; fleeing: boolean }
  /** The icons are told only of a unit that routs: one that holds shows just enough. */
  | {
      type: 'morale';
      unit: string;
      number: number;
      margin: number;
      flank: number;
      enemy: number;
      passed: boolean;
      icons: number | null;
    }
  | { type: 'removed'; unit: string; fate: 'routed' | 'spent' | 'destroyed' };

export type Event = Public | Secret | OptionEvent | VersionEvent;
