import type {
  Assign,
  Assignment,
  Move,
  MoveAnswer,
  Option,
  PickPoint,
  PickSeveral,
  Placement,
  Question,
} from '../engine/questions.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Game, Result } from '../engine/rules.ts';
import type { Degrees } from '../field/angle.ts';
import type { Length } from '../field/length.ts';
import type { Point, Pose } from '../field/point.ts';
import type { Drawing } from './drawing.ts';
import type { Scene, SceneArea, SceneCard, SceneDice, ScenePiece } from './scene.ts';

/** A sentence, and the rule behind it. */
export interface Note {
  text: string;
  rule?: string;
}

/** Something for the table to animate. */
export type Cue =
  /** The pieces of a `group` go with it, each straight to its place. */
  | { kind: 'move'; piece: string; path: Pose[]; group?: Placement[] }
  /** `template` is the radius of a blast about the target's centre. */
  | { kind: 'shot' | 'clash'; piece: string; target: string; template?: Length }
  | { kind: 'spell'; piece: string; targets: string[] }
  | { kind: 'loss'; piece: string; count: number }
  | { kind: 'removed'; piece: string };

/** How an event leaves a piece looking, for the rest of a telling. An `order` of `null` takes its marker away. */
export interface Retouch extends Partial<Pick<ScenePiece, 'body' | 'figures' | 'pips'>> {
  piece: string;
  order?: NonNullable<ScenePiece['order']> | null;
}

/** One event, in words. */
export interface Line extends Note {
  /** `heading` opens a turn; `minor` is routine, and a short telling leaves it out. */
  weight: 'heading' | 'major' | 'minor';
  /** Whose doing it is. */
  side?: string;
  /** The arithmetic that the line opens to. */
  details?: Note[];
  cards?: SceneCard[];
  /** Dice that were drawn from a bag. Rolled dice are attached by the engine. */
  drawn?: SceneDice[];
  cue?: Cue;
  retouches?: Retouch[];
  /** It opens one of a phase's steps, which is shown until the next heading, or a line whose step is `null`. */
  step?: { names: string[]; current: number } | null;
}

/** The chance of each result of an attack, worked out from one player's view. */
export interface Odds {
  /** The best for that player first. The chances add up to 1. */
  results: { label: string; chance: number; tone: 'good' | 'even' | 'bad' }[];
  /** Why it is an estimate and not exact, if it is: hidden cards, or too much work. */
  estimate?: string;
}

/** What a gesture would do, worked out from the player's view. */
export interface Plan {
  answer: MoveAnswer;
  /** For its button: "Charge", "Move 7.5″". */
  label: string;
  /** Under the label, to tell one plan from the next without pointing at each. */
  caption?: string;
  /** Why it cannot be done. The answer is then the nearest attempt, for the screen to draw. */
  refusal?: Refusal;
  /** Distance, range, cover and each modifier. */
  notes: Note[];
  /** Worked out on demand, since only the plan in hand is shown. */
  odds?: () => Odds;
  /** The line of a shot. */
  aim?: { from: Point; to: Point };
  /** In a game that measures with sticks, they are laid in place of the tape. */
  sticks?: Stick[];
  /** The areas as they would be afterwards, with any template. They replace the scene's while it is in hand. */
  areas?: SceneArea[];
  /** The pieces that would be out of command afterwards, which the table marks. Say so in `notes` too. */
  astray?: string[];
  /** The pieces that it would strike, if there are more than its target. */
  struck?: string[];
}

export interface Stick {
  from: Point;
  /** It is laid toward this point, and may end short of it or beyond. */
  toward: Point;
  length: Length;
  name: string;
}

/** One answer to a question, with what the player should know before giving it. */
export interface Advice {
  label: string;
  /** "25% to lose the turn". */
  caption: string;
  /** For a piece: a few characters to show on it. */
  badge?: string;
  /** For a piece: what to weigh before picking it. A first touch then shows these, and a second picks. */
  notes?: Note[];
}

/** Turns gestures into answers, so that the screen knows no rules. Each list has the likeliest plan first. */
export interface Planner {
  /** For a drag or a tap on open ground. It spends several moves if it must, and snaps to the limit and into contact. */
  to(point: Point, facing?: Degrees): Plan[];
  /** For a tap on another piece: the moves, the facing and the attack. Never empty for an enemy. */
  against(piece: string): Plan[];
  /** For a group: the plan in hand, with one of its pieces taken to a point and the others left as planned. */
  adjust?(answer: MoveAnswer, piece: string, point: Point): Plan[];
  /** What the piece can do where it stands, with no target: the buttons of the prompt. */
  inPlace(): Plan[];
  /** The outline of where its centre can go with one move, with two, and so on. */
  reach(): { outline: Point[]; length: Length }[];
}

export interface TablePresenter<G extends Game> {
  scene(view: G['view']): Scene;
  planner(view: G['view'], question: Move): Planner;
  /** For one of a question's words, numbers or pieces. */
  advise?(view: G['view'], question: Question, option: Option): Advice | undefined;
  /** What the gifts made so far from piles come to, and the label of the button that confirms them. */
  reckon?(view: G['view'], question: Assign, gifts: readonly Assignment[]): { text: string; label: string };
  /** What picking these, of several, would do. */
  weigh?(
    view: G['view'],
    question: PickSeveral,
    picks: readonly Option[],
  ): Pick<Plan, 'notes' | 'odds'> | undefined;
  /** What picking a legal point would do. */
  preview?(view: G['view'], question: PickPoint, point: Point): Pick<Plan, 'notes' | 'odds'>;
}

export interface CardFace {
  /** An `svg` element with a `viewBox`, measured in tenths of a millimetre. */
  drawing: Drawing;
  name: string;
  /** Everything on the card, in words. */
  description: string;
}

/** Shows one battle's data in one language. */
export interface Presenter<G extends Game> {
  /** `null` for an event that needs no line of its own. */
  narrate(event: G['event']): Line | null;
  /** The name of one of a question's options. */
  label(question: Question, option: Option): string;
  /** The key of a message that fits this result better than its reason's own. */
  resultKey?(result: Result): string | undefined;
  card?(card: SceneCard): CardFace;
  /** What an ability does, where its effects alone do not say it all. */
  ability?(id: string): string;
  /** The face of every card, for a system whose cards have no numbers. */
  faces?: readonly Option[];
  table?: TablePresenter<G>;
  /** For a system with no table: an `svg` of the battle as it starts, to show wherever a table would be. */
  picture?(): Drawing;
}
