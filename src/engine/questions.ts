import type { Roll } from '../dice/chance.ts';
import type { Length } from '../field/length.ts';
import type { Point, Pose } from '../field/point.ts';
import type { Polygon } from '../field/polygon.ts';
import type { Params } from '../text/words.ts';

/** A piece's id, a card's id or a word. Saves keep these values, never their positions in a list. */
export type Option = string | number;
export type OptionKind = 'piece' | 'card' | 'word';

interface Asked {
  /** A stable name. The prompt is the message `ask.<key>`, filled from `about`. */
  key: string;
  side: string;
  about?: Params;
  /** The piece that the question concerns. */
  piece?: string;
  /** The rule that asks. */
  rule?: string;
  /** A small recurring choice, which a player may leave to the captain. */
  routine?: boolean;
}

/** With only one possible answer it is not put to the player, unless it is `discreet`. */
export interface PickOne<Value extends Option = Option> extends Asked {
  kind: 'one';
  of: OptionKind;
  options: readonly Value[];
  /** Whether `null` is an answer. Its label is the message `pass.<key>`. */
  pass?: boolean;
  /** The number of options is a secret, which not asking would betray. */
  discreet?: boolean;
  /** Picking commits to nothing, so a drag may pick a piece even though passing is allowed. */
  harmless?: boolean;
  /** Though it is routine, the usual answer is to take the offer, and the screen does not lead with passing. */
  tempting?: boolean;
}

/** An option that is listed twice can be picked twice. */
export interface PickSeveral<Value extends Option = Option> extends Asked {
  kind: 'several';
  of: OptionKind;
  options: readonly Value[];
  least: number;
  most: number;
}

export interface PickNumber extends Asked {
  kind: 'number';
  least: number;
  most: number;
  pass?: boolean;
}

/** Give any of the things to pieces, each of which has room for so many. */
export interface Assign<Value extends Option = Option> extends Asked {
  kind: 'assign';
  of: OptionKind;
  things: readonly Value[];
  targets: readonly { piece: string; room: number }[];
  /** Alike things are shown as one pile, which stays in hand. Each piece then has room for one. */
  piles?: boolean;
}

/** A point on a path, or else in an area. */
export interface PickPoint extends Asked {
  kind: 'point';
  on: 'path' | 'area';
  points: readonly Point[];
  pass?: boolean;
}

/** Rearrange pieces in a zone. Those left out of the answer stay where they are. */
export interface Place extends Asked {
  kind: 'place';
  pieces: readonly string[];
  zone: Polygon;
  /** Pieces that stand together. When the first of a group is moved or turned, the others go with it. */
  groups?: readonly (readonly string[])[];
}

/** Move a piece by up to `legs` straight moves, then take an action or leave the activation open. */
export interface Move extends Asked {
  kind: 'move';
  piece: string;
  legs: number;
  /** The longest leg over open ground. */
  reach: Length;
  /** The first is always legal with no move and no target. */
  actions: readonly string[];
  /** Other pieces that move at the same time, each by one straight move of its own. */
  group?: readonly string[];
}

/** What is entered on a form. Its other keys are the system's own. */
export interface Entry {
  type: string;
}

/** For a system with screens of its own. The answer is any entry that the rules' `check` lets through. */
export interface Form extends Asked {
  kind: 'form';
  /** The entry that is always legal. */
  plain: Entry;
}

/** Asked by the engine of a player who rolls real dice. The prompt is the message `roll.<key>`. */
export interface TypeDice extends Asked {
  kind: 'dice';
  roll: Roll;
}

export interface Assignment<Value extends Option = Option> {
  thing: Value;
  piece: string;
}

export interface Placement extends Pose {
  piece: string;
}

export interface MoveAnswer {
  legs: Pose[];
  action: string | null;
  target: string | null;
  /** Where the pieces of the question's `group` end. Those left out stay where they are. */
  group?: Placement[];
}

/** What a rule may ask. */
export type RuleQuestion = PickOne | PickSeveral | PickNumber | Assign | PickPoint | Place | Move | Form;
export type Question = RuleQuestion | TypeDice;

export type Answer = Option | Option[] | Assignment[] | Point | Placement[] | MoveAnswer | Entry | null;

type OrPass<Q, Value> = Q extends { pass: true } ? Value | null : Value;

export type AnswerTo<Q extends Question> =
  Q extends PickOne<infer Value>
    ? OrPass<Q, Value>
    : Q extends PickSeveral<infer Value>
      ? Value[]
      : Q extends PickNumber
        ? OrPass<Q, number>
        : Q extends Assign<infer Value>
          ? Assignment<Value>[]
          : Q extends PickPoint
            ? OrPass<Q, Point>
            : Q extends Place
              ? Placement[]
              : Q extends Move
                ? MoveAnswer
                : Q extends Form
                  ? Entry
                  : number[] | null;

/** Where each piece that an answer moves ends. */
export function endsOf(piece: string, { legs, group = [] }: MoveAnswer): Placement[] {
  const end = legs.at(-1);
  return end ? [{ piece, x: end.x, y: end.y, facing: end.facing }, ...group] : group;
}

/** The answer to a question that leaves no choice, or `undefined`. */
export function forcedAnswer(question: RuleQuestion): Answer | undefined {
  if (question.kind === 'one') {
    return question.options.length === 1 && !question.pass && !question.discreet
      ? question.options[0]
      : undefined;
  }
  if (question.kind === 'number') {
    return question.least === question.most && !question.pass ? question.least : undefined;
  }
  return undefined;
}

/** The plainest answer: every system must accept it, so that a bot always has something to fall back on. */
export function plainAnswer(question: Question): Answer {
  switch (question.kind) {
    case 'one':
      return question.pass ? null : question.options[0]!;
    case 'several':
      return question.options.slice(0, question.least);
    case 'number':
      return question.pass ? null : question.least;
    case 'point':
      return question.pass ? null : { ...question.points[0]! };
    case 'assign':
    case 'place':
      return [];
    case 'move':
      return { legs: [], action: question.actions[0]!, target: null };
    case 'form':
      return question.plain;
    case 'dice':
      return null;
  }
}
