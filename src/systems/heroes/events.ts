import type { Text } from '../../text/language.ts';
import type { Command, Effect, Outcome } from './terms.ts';

/** One line of a sum. */
export interface Term {
  why:
    | 'artOfWar'
    | 'sense'
    | 'tired'
    | 'walls'
    | 'opportunity'
    | 'victory'
    | 'defeat'
    | 'modifier'
    | 'melee'
    | 'charge'
    | 'flee'
    | 'armour'
    | 'covered';
  add: number;
}

/** What the dice came to, and whether a player called it out. */
export interface Thrown {
  rolled: number;
  called: boolean;
}

export interface Sum extends Thrown {
  terms: Term[];
  total: number;
}

export interface Tested extends Sum {
  difficulty: number;
  passed: boolean;
}

/** The phases at which the game master makes an entry. */
export type Phase = 'orders' | 'individual' | 'damage' | 'heroic' | 'offer' | 'opportunity' | 'placement';

export type Value = number | boolean | string | null;

type Camp = 0 | 1;

export type Event =
  | { type: 'turn'; turn: number }
  /** All that follows, up to the next, comes of one entry. */
  | { type: 'entered'; phase: Phase; entry: string }
  | { type: 'tired'; army: Camp; penalty: number }
  | { type: 'order'; army: Camp; command: Command }
  | ({ type: 'artOfWar'; army: Camp } & Sum)
  | { type: 'clash'; outcome: Outcome }
  | { type: 'rest' }
  | ({ type: 'cover' | 'search' | 'retreat'; hero: number } & Tested)
  | ({ type: 'damage'; hero: number; terms: Term[]; dice: number; lost: number; health: number } & Thrown)
  | ({ type: 'healed'; hero: number; gained: number; health: number } & Thrown)
  | { type: 'wounded'; hero: number; lost: number; health: number }
  | { type: 'busy' | 'down' | 'returned'; hero: number }
  | { type: 'carried'; hero: number; by: number }
  | { type: 'noOpportunity' }
  | { type: 'offered'; name: Text; objective: Text; score: number; leader: number; friends: number[] }
  | { type: 'settled'; name: Text; success: boolean; bonus: number; round: number; byDice: boolean }
  | { type: 'effect'; effect: Effect }
  | { type: 'reward'; hero: number; experience: number; glory: number }
  | { type: 'losses'; army: Camp; steps: number; size: number }
  | { type: 'morale'; army: Camp; change: number; morale: number }
  | { type: 'battered' | 'breached' | 'hunger'; army: Camp }
  | { type: 'supplies'; army: Camp; days: number }
  | { type: 'note'; text: string }
  | {
      type: 'overridden';
      of: 'hero' | 'army' | 'battle';
      index: number;
      field: string;
      from: Value;
      to: Value;
    }
  | { type: 'skipped'; phase: Phase }
  | { type: 'granted'; hero: number };
