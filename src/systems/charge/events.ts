import type { PlayingCard } from '../../dice/playing-cards.ts';
import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';
import type { Colour, Line } from './dice.ts';
import type { Formation } from './formations.ts';

export type AttackKind = 'melee' | 'shoot';

export type Cause =
  | 'value'
  | 'chain'
  | 'noFocus'
  | 'far'
  | 'base'
  | 'close'
  | 'flank'
  | 'fatigued'
  | 'supported'
  | 'cover'
  | 'uphill'
  | 'turned'
  | 'held'
  | 'courtCard'
  | 'riddenDown'
  | 'flawless';

/** One part of a sum: a rule's, or an attribute's. */
export type Term = { cause: Cause; add: number } | { ability: string; add: number };

export type TurnEnding = 'noReds' | 'passes' | 'joker' | 'ace' | 'allDone';

type CommandEvent =
  | { type: 'focus'; side: string; division: number }
  | { type: 'stakes'; side: string; dice: number; total: number }
  | { type: 'rollsOff'; side: string; face: number }
  | { type: 'initiative' | 'givesUp' | 'drops' | 'swaps' | 'standsDown'; side: string }
  | { type: 'draws'; unit: string; dice: number; reds: number; terms: Term[] }
  | { type: 'stalls'; unit: string }
  | { type: 'handsOver'; side: string }
  | { type: 'dealt'; side: string; cards: PlayingCard[] }
  | { type: 'joker'; left: number }
  | { type: 'leads' | 'turnsUp' | 'keeps' | 'wastes'; side: string; card: PlayingCard }
  | { type: 'plays'; unit: string; cards: PlayingCard[]; reaction: boolean }
  | { type: 'groups'; units: string[] }
  | { type: 'trades'; side: string; cards: number }
  | { type: 'turnStops'; why: TurnEnding };

export interface AttackEvent {
  type: 'attacks';
  kind: AttackKind;
  unit: string;
  target: string;
  flank: boolean;
  /** C16: the attacks that it releases. */
  held: number;
  dice: number;
  allowance: number;
  failures: number;
  /** None if it missed. */
  fatigue: number;
  allowanceTerms: Term[];
  fatigueTerms: Term[];
}

type FieldEvent =
  | { type: 'activates'; unit: string; reaction: boolean; again: boolean }
  | { type: 'moves'; unit: string; path: Pose[]; length: Length; meets: string | null }
  | { type: 'forms'; unit: string; formation: Formation }
  | { type: 'holds'; unit: string; target: string }
  | { type: 'heldLost'; side: string; count: number }
  | AttackEvent
  | { type: 'tires'; unit: string; fatigue: number; total: number; useless: boolean }
  | { type: 'shifts'; unit: string; to: Pose; why: 'givesGround' | 'feigns' | 'lured' }
  | { type: 'disordered' | 'destroyed' | 'generalLost'; unit: string }
  | { type: 'ability'; unit: string; ability: string };

type MoraleEvent =
  | { type: 'addsRed'; side: string; reds: number }
  | { type: 'feedsPool'; side: string; dice: number; pool: number }
  | { type: 'poolTest'; side: string; dice: number; failures: number; line: Line }
  | { type: 'colourTest'; side: string; dice: number; failures: number; colour: Colour; lost: number }
  | { type: 'routs'; unit: string; dread: boolean; system: 'pool' | 'colours' }
  | { type: 'breaks'; side: string }
  | { type: 'pursues'; side: string; dice: number; cutOff: number; caught: number };

export type Event =
  | { type: 'deploys'; side: string; units: number }
  | { type: 'turn'; turn: number }
  | CommandEvent
  | FieldEvent
  | MoraleEvent;
