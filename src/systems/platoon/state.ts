import type { Setup } from '../../content/pack.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Degrees } from '../../field/angle.ts';
import type { Body } from '../../field/body.ts';
import type { Pose } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import type { Run } from './dice.ts';
import type { Event } from './events.ts';
import type { PlatoonPack } from './pack/schema.ts';
import type { Fate, Manner, Order, Pace } from './terms.ts';

export interface Unit extends Body {
  id: string;
  /** A place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  /** A vehicle counts as one. */
  men: number;
  pins: number;
  /** P2: while it has none, its die is in the bag or has just been drawn. */
  order: Order | null;
  immobilised: boolean;
  /** P10: its transport, at whose centre it stands. */
  aboard: string | null;
  /** P9: the indirect rounds that it has fired at one target since either moved. */
  ranging: { target: string; rounds: number } | null;
  /** Where its turret last pointed, from straight ahead. It is only for show. */
  traverse: Degrees;
}

export interface Loss extends Pose {
  slot: number;
  fate: Fate;
}

/** A move that has been declared, and may yet be ambushed. */
export interface Movement {
  unit: string;
  pace: Pace;
  path: Pose[];
  /** Whom it will shoot, assault or board. */
  target: string | null;
}

/** Nothing in Platoon is secret, so this is both the state and every view of it. */
export interface Board {
  turn: number;
  units: Unit[];
  lost: Loss[];
  /** P2: whose die is in hand. */
  drawn: Seat | null;
  run: Run;
  active: string | null;
  moving: Movement | null;
  /** P3: who is shooting, while its target decides whether to go Down. */
  aimed: { shooter: string; manner: Manner } | null;
}

export type Step =
  | { name: 'newTurn' | 'draw' | 'choose' | 'order' | 'move' | 'endTurn' }
  | { name: 'deploy' | 'keep'; seat: Seat };

export interface Platoon {
  setup: Setup<PlatoonPack>;
  content: Content;
  state: Board;
  view: Board;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Platoon>;

export function findUnit({ units }: Board, id: string | null): Unit | undefined {
  for (const unit of units) if (unit.id === id) return unit;
  return undefined;
}

export function isInPlay({ units }: Board, unit: Unit): boolean {
  return units.includes(unit);
}

export function passengersOf({ units }: Board, transport: Unit): Unit[] {
  return units.filter((unit) => unit.aboard === transport.id);
}

/** P2: each side's dice in the bag. They are counted from the units, so one that is lost or goes Down takes its die out. */
export function bagOf({ units, drawn }: Board): [number, number] {
  const bag: [number, number] = [0, 0];
  for (const unit of units) if (unit.order === null) bag[unit.seat]++;
  if (drawn !== null) bag[drawn]--;
  return bag;
}

/** A copy of a unit with other pins or another order. It is written out, since a spread slows all that reads it. */
export function supposed(unit: Unit, pins: number, order: Order | null): Unit {
  const { id, slot, seat, x, y, facing, width, depth, round, men, immobilised, aboard, ranging, traverse } =
    unit;
  return {
    id,
    slot,
    seat,
    x,
    y,
    facing,
    width,
    depth,
    round,
    men,
    pins,
    order,
    immobilised,
    aboard,
    ranging,
    traverse,
  };
}
