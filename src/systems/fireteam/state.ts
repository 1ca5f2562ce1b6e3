import type { Setup } from '../../content/pack.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Occasion } from './actions.ts';
import type { Content } from './pack/content.ts';
import type { Event } from './events.ts';
import type { Kit } from './kinds.ts';
import type { FireteamPack } from './pack/schema.ts';

export interface Figure extends Body {
  id: string;
  /** Its unit's place in `Content.profiles`, and its own in that unit. */
  slot: number;
  place: number;
  /** F11: what is left to it in this activation. In edition 2 it has one move and one weapon's use. */
  moves: number;
  actions: number;
  /** F4: in edition 2, it may still use its power. */
  mayCast: boolean;
  /** F9: it moved in its last activation. */
  moved: boolean;
  /** F6: the bits of the arms that it has reserved. */
  reserved: number;
  /** F7. */
  alert: boolean;
  /** F12, F13, F11 and F14, in points. */
  reserve: number;
  readied: number;
  charged: number;
  suppression: number;
}

export interface Unit {
  id: string;
  slot: number;
  seat: Seat;
  /** In the order of their places, and never none. */
  figures: Figure[];
  /** F3: its first figure leads it. */
  led: boolean;
  activated: boolean;
}

/** F4: a power that lasts. */
export interface Lasting {
  /** The slot of the unit that cast it. */
  caster: number;
  /** It ends at the start of the caster's activation, after so many. */
  activations: number;
}

export interface Darkness extends Lasting, Point {
  radius: Length;
}

export interface Link extends Lasting {
  slot: number;
}

/** An order that has been declared, and may yet be reacted to. */
export interface Order {
  action: string;
  /** The figure that it was aimed at, and that figure's unit. */
  aim: string | null;
  target: number | null;
  /** Where its figures are going, until they have gone. */
  places: Placement[];
  /** It has brought figures into melee. */
  charge: boolean;
}

export interface Reaction {
  slot: number;
  action: string;
  target: number;
  occasion: Occasion;
}

export interface Loss extends Point {
  slot: number;
  place: number;
  routed: boolean;
}

/** Nothing in Fireteam is secret, so this is both the state and every view of it. */
export interface Board {
  turn: number;
  units: Unit[];
  lost: Loss[];
  /** F2: what each side has scored from objectives. */
  ground: [number, number];
  /** The side that activates next, if it can. */
  next: Seat;
  active: number | null;
  order: Order | null;
  /** The slots of the units that have had their chance to react. */
  offered: number[];
  /** F12: those that have taken it in this activation, and whether their side has declined to move any bystander. */
  reacted: number[];
  stirred: boolean;
  /** Declared, and waiting to be resolved. */
  reactions: Reaction[];
  darkness: Darkness[];
  links: Link[];
}

export type Step =
  | {
      name:
        | 'newTurn'
        | 'alternate'
        | 'choose'
        | 'order'
        | 'resolve'
        | 'advance'
        | 'act'
        | 'proceed'
        | 'endTurn';
    }
  | { name: 'deploy'; seat: Seat }
  | { name: 'react'; moved: boolean }
  | { name: 'riposte'; slot: number };

export interface Fireteam {
  setup: Setup<FireteamPack>;
  content: Content;
  state: Board;
  view: Board;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Fireteam>;

export function unitAt({ units }: Board, slot: number | null): Unit | undefined {
  for (const unit of units) if (unit.slot === slot) return unit;
  return undefined;
}

export function findFigure({ units }: Board, id: string | null): Figure | undefined {
  for (const { figures } of units) for (const figure of figures) if (figure.id === id) return figure;
  return undefined;
}

/** The unit that a figure in play belongs to. */
export function unitOf(board: Board, figure: string | null): Unit | undefined {
  return unitAt(board, findFigure(board, figure)?.slot ?? null);
}

/** Its leader, or else the figure that stands for it in a question. */
export function headOf({ figures }: Unit): Figure {
  return figures[0]!;
}

export function kitOf({ kinds }: Content, { slot, place }: Figure): Kit {
  return kinds[slot]!.kits[place]!;
}

export function figuresOf({ units }: Board): Figure[] {
  return units.flatMap(({ figures }) => figures);
}
