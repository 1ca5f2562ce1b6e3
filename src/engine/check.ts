import { facesFit, sidesOf } from '../dice/chance.ts';
import { CONTACT } from '../field/length.ts';
import type { Point, Pose } from '../field/point.ts';
import { contains } from '../field/polygon.ts';
import { distanceToSegment } from '../field/segment.ts';
import type { Params } from '../text/words.ts';
import type { Answer, Assign, Move, MoveAnswer, PickPoint, Place, Question } from './questions.ts';
import type { Refusal } from './refusal.ts';
import type { Game, Rules } from './rules.ts';

/** A kilometre: far beyond any table, and small enough that products of lengths stay exact. */
const FURTHEST = 10_000_000;
const NOBODY: readonly never[] = [];

function refuse(question: Question, reason: string, about?: Params): Refusal {
  return { reason, ...(question.rule && { rule: question.rule }), ...(about && { about }) };
}

function isRecord(value: unknown, keys: number): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.keys(value).length === keys;
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function isPoint(value: unknown, keys = 2): value is Point & Record<string, unknown> {
  return (
    isRecord(value, keys) && isWhole(value.x, -FURTHEST, FURTHEST) && isWhole(value.y, -FURTHEST, FURTHEST)
  );
}

function isPose(value: unknown, keys = 3): value is Pose & Record<string, unknown> {
  return isPoint(value, keys) && isWhole(value.facing, 0, 359);
}

/** Whether every pick can be matched with an option of its own. */
function allOffered(picks: readonly unknown[], options: readonly unknown[]): boolean {
  const left = [...options];
  return picks.every((pick) => left.includes(pick) && left.splice(left.indexOf(pick), 1));
}

function checkAssign(question: Assign, answer: unknown): Refusal | null {
  if (!Array.isArray(answer) || !answer.every((item) => isRecord(item, 2)))
    return refuse(question, 'malformed');
  const things = answer.map((item) => item.thing);
  if (!allOffered(things, question.things)) return refuse(question, 'notOffered');
  for (const { piece } of answer) {
    const target = question.targets.find((candidate) => candidate.piece === piece);
    if (!target) return refuse(question, 'notOffered');
    if (answer.filter((item) => item.piece === piece).length > target.room) {
      return { ...refuse(question, 'noRoom', { room: target.room }), piece: target.piece };
    }
  }
  return null;
}

function checkPoint(question: PickPoint, answer: unknown): Refusal | null {
  if (!isPoint(answer)) return refuse(question, 'malformed');
  const { points } = question;
  if (question.on === 'area') return contains(points, answer) ? null : refuse(question, 'outsideArea');
  const onPath = points.some(
    (to, index) => distanceToSegment(answer, points[index - 1] ?? to, to) <= CONTACT,
  );
  return onPath ? null : refuse(question, 'offPath');
}

function checkPlace(question: Place, answer: unknown): Refusal | null {
  if (!Array.isArray(answer) || !answer.every((item) => isPose(item, 4)))
    return refuse(question, 'malformed');
  const pieces = answer.map((item) => item.piece);
  if (!allOffered(pieces, question.pieces)) return refuse(question, 'notOffered');
  const stray = answer.find((item) => !contains(question.zone, item));
  return stray ? { ...refuse(question, 'outsideArea'), piece: stray.piece as string } : null;
}

function checkMove(question: Move, answer: unknown): Refusal | null {
  const grouped = question.group !== undefined && (answer as MoveAnswer).group !== undefined;
  if (!isRecord(answer, grouped ? 4 : 3)) return refuse(question, 'malformed');
  const { legs, action, target, group = NOBODY } = answer;
  if (!Array.isArray(group) || !group.every((item) => isPose(item, 4))) return refuse(question, 'malformed');
  if (!Array.isArray(legs) || !legs.every((leg) => isPose(leg))) return refuse(question, 'malformed');
  if (target !== null && typeof target !== 'string') return refuse(question, 'malformed');
  if (legs.length > question.legs) return refuse(question, 'tooManyMoves', { most: question.legs });
  if (group.length > 0) {
    if (question.legs === 0) return refuse(question, 'tooManyMoves', { most: 0 });
    const pieces = group.map((item) => item.piece);
    if (!allOffered(pieces, question.group ?? NOBODY)) return refuse(question, 'notOffered');
  }
  const still = legs.length + group.length === 0;
  if (action === null) return still || target !== null ? refuse(question, 'nothingDone') : null;
  return question.actions.includes(action as string) ? null : refuse(question, 'notOffered');
}

/** Checks what the question alone decides. The answer may be anything at all. */
export function checkForm(question: Question, answer: unknown): Refusal | null {
  if (answer === null) {
    const mayPass = question.kind === 'dice' || ('pass' in question && question.pass);
    return mayPass ? null : refuse(question, 'mustAnswer');
  }
  switch (question.kind) {
    case 'one':
      return question.options.includes(answer as string) ? null : refuse(question, 'notOffered');
    case 'several': {
      const { least, most } = question;
      if (!Array.isArray(answer)) return refuse(question, 'malformed');
      if (!isWhole(answer.length, least, most)) return refuse(question, 'wrongCount', { least, most });
      return allOffered(answer, question.options) ? null : refuse(question, 'notOffered');
    }
    case 'number': {
      const { least, most } = question;
      return isWhole(answer, least, most) ? null : refuse(question, 'outOfRange', { least, most });
    }
    case 'assign':
      return checkAssign(question, answer);
    case 'point':
      return checkPoint(question, answer);
    case 'place':
      return checkPlace(question, answer);
    case 'move':
      return checkMove(question, answer);
    case 'form':
      return typeof answer === 'object' && 'type' in answer && typeof answer.type === 'string'
        ? null
        : refuse(question, 'malformed');
    case 'dice': {
      const sides = sidesOf(question.roll);
      if (facesFit(question.roll, answer)) return null;
      return refuse(question, 'wrongFaces', { dice: sides.length, sides: Math.max(...sides) });
    }
  }
}

/** The commonest case by far, in a loop that the compiler can fold into its caller. */
function offers(options: readonly unknown[], answer: unknown): boolean {
  for (let index = 0; index < options.length; index++) if (options[index] === answer) return true;
  return false;
}

/** The one checker, for people and bots alike. It sees only the view of the side that answers. */
export function checkAnswer<G extends Game>(
  rules: Rules<G>,
  content: G['content'],
  view: () => G['view'],
  question: Question,
  answer: unknown,
): Refusal | null {
  const refusal =
    question.kind === 'one' && offers(question.options, answer) ? null : checkForm(question, answer);
  if (refusal || !rules.check || question.kind === 'dice') return refusal;
  return rules.check(content, view, question, answer as Answer);
}
