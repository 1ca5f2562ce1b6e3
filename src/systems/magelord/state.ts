import type { Setup } from '../../content/pack.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Body } from '../../field/body.ts';
import type { Point, Pose } from '../../field/point.ts';
import type { Content, Profile } from './pack/content.ts';
import type { Event } from './events.ts';
import type { MagelordPack } from './pack/schema.ts';

/** How a figure has moved in this turn. A `charge` is a walk from open ground into contact. */
export const GAITS = ['still', 'walk', 'charge', 'run'] as const;
export type Gait = (typeof GAITS)[number];

/** M6: a special rule that a power has given, until the next turn of the side that cast it. */
export interface Charm {
  rule: string;
  power: string;
  seat: Seat;
}

export interface Figure extends Body {
  id: string;
  /** A place in `Content.profiles`. */
  profile: number;
  seat: Seat;
  life: number;
  summoned: boolean;
  /** M3: it was out of command when its side's present turn began. */
  astray: boolean;
  gait: Gait;
  /** It has not yet had its part in the present phase. */
  ready: boolean;
  /** M5: it has attacked in this turn. */
  attacked: boolean;
  /** The enemy that it moved to attack. */
  quarry: string | null;
  charms: Charm[];
}

export interface Casualty extends Point {
  id: string;
  profile: number;
  seat: Seat;
  summoned: boolean;
}

export const PHASES = ['command', 'movement', 'attack'] as const;

/** Nothing in Magelord is secret, so this is both the state and every view of it. */
export interface Board {
  /** In a turn each side plays once, `first` first. */
  turn: number;
  first: Seat;
  playing: Seat;
  phase: (typeof PHASES)[number];
  active: string | null;
  /** M6: the powers tried in this side's turn. */
  tries: number;
  figures: Figure[];
  lost: Casualty[];
}

export type Step =
  | { name: 'rollOff' | 'command' | 'choose' | 'move' | 'attack' | 'allAttack' | 'endPhase' }
  | { name: 'deploy'; seat: Seat };

export interface Magelord {
  setup: Setup<MagelordPack>;
  content: Content;
  state: Board;
  view: Board;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Magelord>;

export function newFigure(id: string, profile: Profile, seat: Seat, { x, y, facing }: Pose): Figure {
  const { index, life, width } = profile;
  return {
    id,
    profile: index,
    seat,
    x,
    y,
    facing,
    width,
    depth: width,
    round: true,
    life,
    summoned: false,
    astray: false,
    gait: 'still',
    ready: false,
    attacked: false,
    quarry: null,
    charms: [],
  };
}

/** A copy of a figure somewhere else. It is written out because spreading is several times slower. */
export function supposed(figure: Figure, { x, y }: Point, gait = figure.gait): Figure {
  const {
    id,
    profile,
    seat,
    facing,
    width,
    depth,
    round,
    life,
    summoned,
    astray,
    ready,
    attacked,
    quarry,
    charms,
  } = figure;
  return {
    id,
    profile,
    seat,
    x,
    y,
    facing,
    width,
    depth,
    round,
    life,
    summoned,
    astray,
    gait,
    ready,
    attacked,
    quarry,
    charms,
  };
}

/** The board with a supposed figure in place of the real one. */
export function boardWith(board: Board, figure: Figure): Board {
  return { ...board, figures: board.figures.map((other) => (other.id === figure.id ? figure : other)) };
}

export function findFigure({ figures }: Board, id: string | null): Figure | undefined {
  for (const figure of figures) if (figure.id === id) return figure;
  return undefined;
}

export function mageOf({ profiles }: Content, { figures }: Board, seat: Seat): Figure | undefined {
  for (const figure of figures) if (figure.seat === seat && profiles[figure.profile]!.mage) return figure;
  return undefined;
}
