import type { Setup } from '../../content/pack.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Body } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import type { AttackKind, Content, Triple } from './pack/content.ts';
import type { Event } from './events.ts';
import type { AttritionPack } from './pack/schema.ts';

export { idsOf } from '../../engine/pieces.ts';

/** A3: the arrow on the gold card. A reserved attack is named by its kind. */
export type Status = 'ready' | 'done' | AttackKind;

/** What everyone can see of a unit on the table. */
export interface Unit extends Body {
  id: string;
  slot: number;
  side: string;
  /** A6: how many cards of each colour it holds. */
  counts: Triple;
  /** For each side, a bit for each colour that it has seen and that has not changed since. */
  seen: [number, number];
  /** How many command cards it has been given in all. */
  given: number;
  status: Status;
  /** In this turn. */
  moved: boolean;
  charged: boolean;
  /** A19: the enemies that it stood behind when its activation started. */
  behind: string[];
  /** A17: leftover hits, if they are carried. */
  carried: number;
  /** A30: both its flanks are guarded. It is kept only in a game where that counts. */
  guarded?: boolean | undefined;
}

/** A32: what the raiders must carry off. */
export interface Prize extends Point {
  bearer: string | null;
}

export interface Activation {
  unit: string;
  movesMade: number;
  movesLeft: number;
  attacked: boolean;
  /** A10: it won the auction. */
  momentum: boolean;
  /** A12: the length of its moves, if that was fixed when it activated. */
  reach?: number | undefined;
  /** A25: the moves that it has bought. */
  forced?: number | undefined;
  /** A28: it has played its stratagem. */
  played?: boolean | undefined;
  /** A29: it started in terrain that hides it. */
  hidden?: boolean | undefined;
  /** A26, A27: the attack for which cards are being chosen. It never outlasts its step. */
  attack?: Engagement | undefined;
}

/** An attack that has been declared, and not yet rolled. */
export interface Engagement {
  kind: AttackKind;
  /** The activating unit, those that join it, and last the target. */
  units: string[];
  /** The sure hits of each. */
  sure: number[];
}

/** A31: a mage's card that is out with a friend, which may since have lost it. Both are slots. */
export interface Loan {
  mage: number;
  slot: number;
  card: number;
}

/** What everyone can see of a commander's cards. */
export interface CommanderSeen {
  hand: number;
  deck: number;
  /** Cards shown in a lost bid, and known to be in the hand still. */
  shown: number[];
  /** Cards shown in a winning bid, and known to be in the discards still. */
  spent: number[];
}

/** The public part of the state. Every view shares it whole. */
export interface Board {
  turn: number;
  units: Unit[];
  /** The ids of the units that have been removed. */
  lost: string[];
  active: Activation | null;
  commanders: [CommanderSeen, CommanderSeen];
  /** By slot, once any hand has gained or parted with a card face up: see `ownCards`. */
  own?: number[][] | undefined;
  /** By slot: see `shownCards`. */
  shown?: number[][] | undefined;
  /** A28: cards set aside, face up, until the end of the turn. */
  frozen?: { slot: number; card: number }[] | undefined;
  loans?: Loan[] | undefined;
  prize?: Prize | undefined;
}

/** Cards by number, in numerical order: a deck has no order to leak. */
export interface Commander {
  hand: number[];
  deck: number[];
  discards: number[];
}

export interface State {
  board: Board;
  /** Each unit's coloured cards, by slot. */
  hands: number[][];
  commanders: [Commander, Commander];
}

export interface View {
  side: string | null;
  board: Board;
  /** The cards of each unit that this side knows, by slot. */
  hands: readonly (readonly number[])[];
  /** How many command cards each of its own units holds, by slot; 0 for the enemy's. */
  commands: readonly number[];
  /** Its own commander's. */
  hand: readonly number[];
  discards: readonly number[];
}

export type Step =
  | { name: 'deploy' | 'openingDraw' | 'reinforce' | 'newTurn' | 'bid' | 'act' | 'endTurn' }
  | { name: 'choose'; side: string }
  | { name: 'momentum'; side: string; after: string };

export interface Attrition {
  setup: Setup<AttritionPack>;
  content: Content;
  state: State;
  view: View;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Attrition>;

export function findUnit(board: Board, id: string | null): Unit | undefined {
  if (id === null) return undefined;
  for (let index = 0; index < board.units.length; index++) {
    const unit = board.units[index]!;
    if (unit.id === id) return unit;
  }
  return undefined;
}

export function unitsOf(board: Board, side: string): Unit[] {
  const units: Unit[] = [];
  for (const unit of board.units) if (unit.side === side) units.push(unit);
  return units;
}

export function readyUnits(board: Board, side: string): Unit[] {
  return board.units.filter((unit) => unit.side === side && unit.status === 'ready');
}

/** Its green, blue and red cards; the gold card makes one more. */
export function colouredCards({ counts }: Unit): number {
  return counts[0] + counts[1] + counts[2];
}
