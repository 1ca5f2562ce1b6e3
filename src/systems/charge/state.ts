import type { Setup } from '../../content/pack.ts';
import type { PlayingCard } from '../../dice/playing-cards.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Body } from '../../field/body.ts';
import type { Command } from './activation/command.ts';
import type { Content } from './pack/content.ts';
import type { Event } from './events.ts';
import type { Formation } from './formations.ts';
import type { ChargePack } from './pack/schema.ts';

export interface Unit extends Body {
  id: string;
  /** A place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  formation: Formation;
  fatigue: number;
  /** In this turn. */
  activations: number;
  reacted: boolean;
  /** C17: a neighbour was destroyed in this turn. */
  shaken: boolean;
}

export interface Loss {
  slot: number;
  fate: 'destroyed' | 'routed';
  /** C23: it fled with an enemy across its way home. */
  cutOff: boolean;
}

/** What an activation system allows one unit. */
export interface Warrant {
  unit: string;
  /** C15: the dice that its attack rolls. */
  dice: number;
  /** C16: the phase is sure to end after it, so an attack cannot be held. */
  last: boolean;
  /** C13: one move or one attack. */
  reaction: boolean;
}

export interface Activation extends Warrant {
  /** How many it has made. */
  moves: number;
  /** C14: it began too near the enemy to move twice. */
  hemmed: boolean;
  reformed: boolean;
}

export interface HeldAttack {
  unit: string;
  target: string;
}

export interface Army {
  /** C19: morale dice. */
  pool: number;
  /** C20: a unit was destroyed in this phase. */
  bloodied: boolean;
  /** C23: its units that the pursuit caught. */
  caught: number;
}

/** All that is public. Every view shares it. */
export interface Board {
  turn: number;
  /** C4: neither side can see the other yet. */
  screened: boolean;
  /** Whose phase it is. */
  playing: Seat;
  units: Unit[];
  lost: Loss[];
  active: Activation | null;
  held: HeldAttack[];
  armies: [Army, Army];
  /** Read and written only by the activation system in use. */
  command: Command;
}

/** Empty unless the activation system deals cards. Each list is in order. */
export interface Cards {
  deck: PlayingCard[];
  hands: [PlayingCard[], PlayingCard[]];
  /** Given up face down. */
  buried: [PlayingCard[], PlayingCard[]];
}

export interface State {
  board: Board;
  cards: Cards;
}

export interface View {
  side: string | null;
  board: Board;
  hand: readonly PlayingCard[];
  buried: readonly PlayingCard[];
}

export type Step =
  | { name: 'deploy' | 'takeCommand' | 'newTurn' | 'command' | 'act' | 'endPhase' | 'endTurn' }
  | { name: 'deployDivision'; seat: Seat; division: number }
  /** The other side may answer the activation of these units. */
  | { name: 'react'; units: string[] }
  | { name: 'activate'; warrant: Warrant };

export interface Charge {
  setup: Setup<ChargePack>;
  content: Content;
  state: State;
  view: View;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Charge>;

export function findUnit({ units }: Board, id: string | null): Unit | undefined {
  for (const unit of units) if (unit.id === id) return unit;
  return undefined;
}

/** C8, C13: those of a side that have not activated in this turn. */
export function readyUnits({ units }: Board, seat: Seat): Unit[] {
  return units.filter((unit) => unit.seat === seat && unit.activations === 0);
}

export function noCards(): Cards {
  return { deck: [], hands: [[], []], buried: [[], []] };
}
