import type { Paint, Picture } from '../content/picture.ts';
import type { Ground, TerrainKind } from '../content/table.ts';
import type { Option } from '../engine/questions.ts';
import type { Body } from '../field/body.ts';
import type { Length } from '../field/length.ts';
import type { Point } from '../field/point.ts';
import type { OrderCounter, Regiment } from './baroque-look.ts';
import type { FantasyLook, Look, WeatherLook } from './look.ts';
import type { Detachment, OrderSign } from './modern-look.ts';
import type { Outfit } from './outfit.ts';

/** What the battle screen draws. A system derives it from a view, with every word in the reader's language. */
export interface Scene {
  table: SceneTable;
  /** "Turn 3 of 8". */
  turn: string;
  /** "movement". It is not shown during a telling, which may run through other phases. */
  phase?: string;
  /** "objectives 1–1". */
  score: string;
  sides: SceneSide[];
  objectives: SceneObjective[];
  pieces: ScenePiece[];
  /** Pieces that belong together, such as divisions. */
  groups?: SceneGroup[];
  /** Command ranges, templates and the like, drawn on the ground. */
  areas?: SceneArea[];
  /** What has been declared and not yet done, for a player who may react to it. */
  intentions?: { look: 'move' | 'attack'; from: Point; to: Point }[];
  weather?: WeatherLook;
  /** What is in force for now, such as the weather or a running spell. */
  notices?: SceneNotice[];
}

export interface SceneGroup {
  side: string;
  pieces: string[];
  /** It has something that the others lack, such as the focus, and is drawn more boldly. */
  favoured: boolean;
  /** Its pieces share one tray, which stretches between them however far apart they stand. */
  tray?: boolean;
}

export interface SceneArea {
  /** A side's `command` areas merge into one outline, in its colour. */
  look: 'command' | 'blast' | 'darkness';
  /** A point, or the id of a piece: it is then measured from the piece's edge, and follows it and its ghost. */
  about: string | Point;
  radius: Length;
  side?: string;
  /** It shows only while one of these pieces is inspected or chosen, where all of them at once would be clutter. */
  shownFor?: readonly string[];
}

export interface SceneNotice {
  name: string;
  /** What it does, to whom, and for how much longer. */
  text: string;
  rule: string;
  side?: string;
}

/** It is slow to paint, and is the same object in every scene of one presenter until its terrain changes. */
export interface SceneTable {
  width: Length;
  depth: Length;
  ground: Ground;
  /** In place of the ground's look. */
  paint?: Paint;
  /** The unit that the ruler reads in. */
  unit: { length: Length; symbol: string };
  /** Drawn in order, the first lowest. */
  terrain: SceneTerrain[];
}

export interface SceneTerrain {
  kind: TerrainKind;
  /** In place of its kind's look. */
  paint?: Paint;
  shape: 'area' | 'wall';
  points: readonly Point[];
  name: string;
  /** "Rough ground, light cover". */
  effect: string;
}

export interface SceneObjective extends Point {
  name: string;
  look: 'banner' | 'well' | 'camp' | 'shrine' | Picture;
  /** How near a piece must be to hold it. */
  radius: Length;
  heldBy: string | null;
}

export interface SceneSide {
  id: string;
  name: string;
  colour: string;
  /** Hands, decks, bags and pools, to show beside the table. */
  stores: SceneStore[];
  /** The names of the pieces that it has lost. */
  lost: string[];
}

export const DIE_COLOURS = ['green', 'blue', 'red', 'white', 'black'] as const;
export type DieColour = (typeof DIE_COLOURS)[number];

/** So many dice of one colour, not yet rolled. */
export interface SceneDice {
  colour: DieColour;
  count: number;
}

export interface SceneStore {
  name: string;
  look: 'hand' | 'deck' | 'discard' | 'pool' | 'bag';
  count: number;
  /** What is in it, if the reader may see. */
  cards?: SceneCard[];
  /** Its cards read well at a small size, and are laid out beside it. */
  spread?: boolean;
  /** Shown in place of the count. */
  dice?: SceneDice[];
}

/** A card face up, or the back of an unseen one; the presenter draws both. */
export type SceneCard = { face: Option } | { back: string };

export type PipColour = 'green' | 'blue' | 'red' | 'gold';

/** Figures stand in ranks, from the front. */
export interface Ranks {
  look: Look | FantasyLook;
  files: number;
  ranks: number;
  /** As many figures, out of their ranks: a jostling crowd, or a thin scatter. */
  order?: 'crowd' | 'scatter';
  /** It carries a standard, as a general's unit does. */
  banner?: boolean;
  /** Its files stand on so many bases, side by side. */
  bases?: number;
  /** Its pack's own picture, in place of the figures. */
  picture?: Picture;
}

/** A counter beside a single figure. The piece's summary says the same in words. */
export interface SceneToken {
  /** `astray` is out of command; `readied` is a cumbersome weapon that is set up. */
  look:
    | 'leader'
    | 'action'
    | 'power'
    | 'boon'
    | 'bane'
    | 'wound'
    | 'life'
    | 'astray'
    | 'reserve'
    | 'alert'
    | 'suppressed'
    | 'readied';
  count?: number;
}

export interface ScenePiece {
  id: string;
  side: string;
  body: Body;
  name: string;
  /** "Veterans". */
  subtitle: string;
  /** A few characters for its tag, even when there is no room for its name: a division's numeral. */
  mark?: string;
  /** Troops in ranks, modern troops, or one figure that stands upright and wears tokens in place of a tag. */
  figures: Ranks | Detachment | Regiment | { single: FantasyLook; outfit?: Outfit };
  /** For one figure of a unit that set out with several. Of those that are left, one is the `first`. */
  unit?: { id: string; first: boolean; figures: number };
  /** Shown on a die or a counter beside it. The summary says the same in words. */
  order?: OrderSign | OrderCounter;
  /** `held` is rooted to the spot, as by a spell. */
  posture?: 'fallen' | 'held';
  tokens?: SceneToken[];
  /** Its state at a glance: so many marks of each colour. */
  pips: { colour: PipColour; count: number }[];
  /** `waiting` is a piece that holds something back, such as a reserved attack. */
  status: 'ready' | 'active' | 'done' | 'waiting';
  /** The status and the pips in words: "ready; 3 green, 2 blue and 1 red cards". */
  summary: string;
  /** For the side panel. */
  cards: SceneCard[];
  facts: { name: string; value: string }[];
  /** How far it shoots, edge to edge. */
  range?: Length;
  /** Where it shoots, if not all round: each from one bearing to another, clockwise from its front. */
  arcs?: [number, number][];
}
