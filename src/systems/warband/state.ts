import type { Setup } from '../../content/pack.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Body } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import type { Terrain } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Event, MoraleCause, Order, Removal } from './events.ts';
import type { Enchantment, Lasting } from './magic/spell.ts';
import type { WarbandPack } from './pack/schema.ts';

export interface Conjured extends Lasting {
  terrain: Terrain;
}

export interface Figure extends Body {
  id: string;
  /** A place in `Content.profiles`. */
  profile: number;
  /** Whom it fights for now. */
  side: string;
  /** Whose band it belongs to. */
  owner: string;
  /** It was called by a spell, and counts for neither its band's strength nor the score. */
  summoned: boolean;
  /** It has not activated in this turn. */
  ready: boolean;
  fallen: boolean;
  transfixed: boolean;
  poisoned: boolean;
  /** W10: points of Quality lost for good, to Tough or Drain. */
  wounds: number;
  /** W15: banked power dice. */
  reserve: number;
  /** The spells that it can cast; none once it has burnt out. */
  spells: string[];
  enchantments: Enchantment[];
}

export interface Casualty extends Point {
  id: string;
  profile: number;
  owner: string;
  summoned: boolean;
  fate: Removal;
}

export interface Activation {
  figure: string;
  /** How many it has left. */
  actions: number;
  /** How many it has made. */
  moves: number;
  /** W4: its actions can only be moves. */
  free: boolean;
  attacked: boolean;
  cast: boolean;
  /** Its last action was a move into contact. */
  charging: boolean;
  /** W5: it started in a wood, out of contact, and has not attacked since. */
  ambush: boolean;
}

export interface Band {
  /** W20: the points that it can still summon. */
  pool: number;
  /** W8: it has tested for falling to half strength. */
  shaken: boolean;
}

/** Nothing in Warband is hidden, so this is the whole state and every view shares it. */
export interface Board {
  /** In a turn each side plays once, `first` first. */
  turn: number;
  first: string;
  /** The side whose turn it is. */
  playing: string;
  /** W2: the turn passes once the figures that are acting have finished. */
  turnover: boolean;
  figures: Figure[];
  lost: Casualty[];
  active: Activation | null;
  /** By seat. */
  bands: [Band, Band];
  weather: string | null;
  conjured: Conjured[];
}

export interface State {
  board: Board;
}

export interface View {
  side: string | null;
  board: Board;
}

export type Step =
  | { name: 'initiative' | 'choose' | 'act' | 'endTurn' }
  | { name: 'deploy' | 'newTurn'; side: string }
  | { name: 'study' | 'activate'; figure: string }
  /** A member of a group starts to act, or a leader goes on after an order. */
  | { name: 'takeUp'; activation: Activation }
  | { name: 'order'; order: Order; leader: string; target: string | null }
  /** W8: tests wait their turn as steps, since one may cause the next. */
  | { name: 'morale'; cause: MoraleCause; figures: string[] };

export interface Warband {
  setup: Setup<WarbandPack>;
  content: Content;
  state: State;
  view: View;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Warband>;

export function findFigure(board: Board, id: string | null): Figure | undefined {
  for (const figure of board.figures) if (figure.id === id) return figure;
  return undefined;
}

/** Fallen or transfixed. Any other figure is standing, or active. */
export function helpless(figure: Figure): boolean {
  return figure.fallen || figure.transfixed;
}
