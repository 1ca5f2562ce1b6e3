import type { Setup } from '../../content/pack.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Body } from '../../field/body.ts';
import type { Face } from '../../field/contact.ts';
import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import type { Event } from './events.ts';
import type { SabrePack } from './pack/schema.ts';
import type { Fate, FiringStage, Formation, Nerve, Order, Phase } from './terms.ts';

/** A charge under way, or one that has struck home this turn. */
export interface Charge {
  target: string;
  /** B8: how far it has come, and whether all of that was in the open. */
  run: Length;
  clear: boolean;
}

/** A block of bases, or a commander. */
export interface Unit extends Body {
  id: string;
  /** A place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  formation: Formation;
  bases: number;
  /** B3: its loss markers, too few yet to remove a base. */
  wounds: number;
  /** B7: wounds that count only when this step of the combat phase ends. */
  pending: number;
  order: Order | 'faceDown' | null;
  nerve: Nerve;
  /** B2: what a commander has left. */
  points: number;
  charge: Charge | null;
  /** The rest are about this turn. It is `done` once it has had its chance to move. */
  done: boolean;
  moved: boolean;
  shot: boolean;
  fought: boolean;
  /** B3: it has tried to reorganise or to rally. */
  tended: boolean;
}

/** Two units in melee. `face` is the defender's. */
export interface Clash {
  attacker: string;
  defender: string;
  face: Face;
  /** B8: the defender is behind an obstacle. */
  obstacle: boolean;
}

export interface Loss extends Pose {
  slot: number;
  fate: Fate;
}

/** All that both sides can see. */
export interface Board {
  turn: number;
  phase: Phase;
  /** B2: who gives orders and moves first. */
  first: Seat;
  units: Unit[];
  commanders: Unit[];
  /** B11: the ids of the units that have yet to appear. */
  awaited: string[];
  lost: Loss[];
  clashes: Clash[];
  active: string | null;
}

/** What one side alone knows. */
export interface Secrets {
  /** B3: those that lie face down. */
  orders: { unit: string; order: Order }[];
  /** B11: where its awaited units will appear. */
  lairs: Placement[];
}

export interface State {
  board: Board;
  secrets: [Secrets, Secrets];
}

export interface View {
  board: Board;
  /** `null` for a spectator, whose secrets are empty. */
  seat: Seat | null;
  secrets: Secrets;
}

export type Step =
  | {
      name:
        | 'newTurn'
        | 'bid'
        | 'move'
        | 'charged'
        | 'combat'
        | 'closing'
        | 'melee'
        | 'secondMelee'
        | 'losses'
        | 'reorganise'
        | 'judge';
    }
  | { name: 'deploy' | 'hide' | 'lead' | 'orders' | 'movement' | 'choose'; seat: Seat }
  | { name: 'arrival' | 'briefing'; unit: string }
  | { name: 'volleys'; stage: FiringStage }
  | { name: 'shoot'; unit: string; stage: FiringStage };

export interface Sabre {
  setup: Setup<SabrePack>;
  content: Content;
  state: State;
  view: View;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Sabre>;

/** Troops only. */
export function findUnit({ units }: Board, id: string | null): Unit | undefined {
  for (const unit of units) if (unit.id === id) return unit;
  return undefined;
}

export function findPiece(board: Board, id: string | null): Unit | undefined {
  return findUnit(board, id) ?? board.commanders.find((commander) => commander.id === id);
}

export function isEngaged({ clashes }: Board, { id }: Unit): boolean {
  for (const { attacker, defender } of clashes) if (attacker === id || defender === id) return true;
  return false;
}

export function disengage(board: Board, { id }: Unit): void {
  board.clashes = board.clashes.filter(({ attacker, defender }) => attacker !== id && defender !== id);
}

/** The first player's units, then the other's. */
export function inTurn({ units, first }: Board): Unit[] {
  return [...units.filter(({ seat }) => seat === first), ...units.filter(({ seat }) => seat !== first)];
}

/** Sets steps to run next, in this order. */
export function proceed(umpire: Umpire, ...steps: Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) umpire.schedule(steps[index]!);
}
