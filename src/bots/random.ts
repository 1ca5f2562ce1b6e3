import { pickOne, takeOne, type Random } from '../dice/random.ts';
import type { Desk } from '../engine/player.ts';
import {
  plainAnswer,
  type Answer,
  type Assign,
  type Assignment,
  type PickOne,
  type RuleQuestion,
} from '../engine/questions.ts';
import type { Game } from '../engine/rules.ts';
import { distance, toward, travel, type Point, type Pose } from '../field/point.ts';
import { boundsOf } from '../field/polygon.ts';

/** Tries before it falls back on the plain answer. */
const ATTEMPTS = 12;
/** One piece of a group in so many stays where it is. */
const STRAGGLERS = 6;

/** Where the pieces in a view stand: all that the random bot needs to know of a system. */
export type Survey<G extends Game> = (view: G['view']) => readonly (Pose & { id: string })[];

function anyOne(random: Random, { options, pass }: PickOne): Answer {
  const index = random.below(pass === true ? options.length + 1 : options.length);
  return index < options.length ? options[index]! : null;
}

function anyPointIn(random: Random, points: readonly Point[]): Point {
  const { left, top, right, bottom } = boundsOf(points);
  return { x: left + random.below(right - left + 1), y: top + random.below(bottom - top + 1) };
}

function anyAssignment(random: Random, { things, targets }: Assign): Assignment[] {
  const places = targets.flatMap(({ piece, room }) => Array<string>(room).fill(piece));
  const left = [...things];
  const count = random.below(Math.min(left.length, places.length) + 1);
  return Array.from({ length: count }, () => ({
    thing: takeOne(random, left),
    piece: takeOne(random, places),
  }));
}

function guess<G extends Game>(
  question: Exclude<RuleQuestion, PickOne>,
  desk: Desk<G>,
  survey: Survey<G> | undefined,
): Answer {
  const { random } = desk;
  switch (question.kind) {
    case 'several': {
      const left = [...question.options];
      const count = question.least + random.below(Math.min(question.most, left.length) - question.least + 1);
      return Array.from({ length: count }, () => takeOne(random, left));
    }
    case 'number': {
      const value = question.least + random.below(question.most - question.least + (question.pass ? 2 : 1));
      return value > question.most ? null : value;
    }
    case 'form':
      return question.plain;
    case 'assign':
      return anyAssignment(random, question);
    case 'point': {
      if (question.pass && random.below(2) === 0) return null;
      if (question.on === 'area') return anyPointIn(random, question.points);
      const leg = random.below(question.points.length);
      const [from, to] = [question.points[leg]!, question.points[leg + 1] ?? question.points[leg]!];
      return toward(from, to, random.below(distance(from, to) + 1));
    }
    case 'place':
      if (question.pieces.length === 0) return [];
      return [
        {
          piece: pickOne(random, question.pieces),
          ...anyPointIn(random, question.zone),
          facing: random.below(360),
        },
      ];
    case 'move': {
      const pieces = survey?.(desk.view()) ?? [];
      let at: Point | undefined = pieces.find(({ id }) => id === question.piece);
      const legs: Pose[] = [];
      for (let left = random.below(question.legs + 1); at && left > 0; left--) {
        at = travel(at, random.below(360), random.below(question.reach + 1));
        legs.push({ x: at.x, y: at.y, facing: random.below(360) });
      }
      const action = question.actions[random.below(question.actions.length + 1)] ?? null;
      const target =
        action !== null && random.below(4) > 0 ? (pieces[random.below(pieces.length + 1)]?.id ?? null) : null;
      if (!question.group) return { legs, action, target };
      // A group keeps its shape, and now and then leaves a piece behind.
      const [start, end] = [pieces.find(({ id }) => id === question.piece), legs.at(-1)];
      const group = pieces.flatMap(({ id, x, y }) =>
        start && end && question.group!.includes(id) && random.below(STRAGGLERS) > 0
          ? { piece: id, x: x + end.x - start.x, y: y + end.y - start.y, facing: end.facing }
          : [],
      );
      return { legs, action, target, group };
    }
  }
}

/** Picks any legal answer: the weakest yardstick, and the fuzzer. */
export function randomBot<G extends Game>(
  survey?: Survey<G>,
): (question: RuleQuestion, desk: Desk<G>) => Answer {
  return (question, desk) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const answer = question.kind === 'one' ? anyOne(desk.random, question) : guess(question, desk, survey);
      if (!desk.check(answer)) return answer;
    }
    return plainAnswer(question);
  };
}
