import type { Plan, Planner } from '../../../contract/presenter.ts';
import type { Scene } from '../../../contract/scene.ts';
import type { Voice } from '../../../contract/voice.ts';
import type {
  Answer,
  Assignment,
  Move,
  MoveAnswer,
  Option,
  Placement,
  RuleQuestion,
} from '../../../engine/questions.ts';
import { distance, type Point } from '../../../field/point.ts';
import { wordsFor } from '../../../text/words.ts';
import { hintMessages } from '../../messages/hint.ts';
import { lengthText } from '../../table/measure.ts';

/** An answer in words, and what to point at on the table. */
export interface Suggestion {
  text: string;
  pieces: string[];
  points: Point[];
  move?: { piece: string; answer: MoveAnswer };
}

/** The planner's nearest plan to an answer. Its route may differ, but it has the game's own name for the action. */
function planLike(planner: Planner, { legs, action, target }: MoveAnswer): Plan | undefined {
  const end = legs.at(-1);
  const plans = [
    ...(target === null ? [] : planner.against(target)),
    ...(end ? planner.to(end, end.facing) : []),
    ...planner.inPlace(),
  ];
  return plans.find(({ answer }) => answer.action === action && answer.target === target);
}

function suggestMove(
  voice: Voice,
  scene: Scene,
  view: unknown,
  question: Move,
  answer: MoveAnswer,
): Suggestion {
  const words = wordsFor(hintMessages, voice.words.language);
  const [mover, target] = [question.piece, answer.target].map((piece) =>
    scene.pieces.find(({ id }) => id === piece),
  );
  const { legs, action } = answer;
  const length = legs.reduce((total, leg, index) => total + distance(legs[index - 1] ?? mover!.body, leg), 0);
  const planner = voice.presenter.table!.planner(view, question);
  // The first action is the one that does nothing more.
  const acts = action !== null && (legs.length === 0 || action !== question.actions[0]);
  const label = acts ? planLike(planner, answer)?.label : undefined;
  const acting = label === undefined ? words.say('hint.action') : words.say('hint.button', { label });
  const moving =
    length > 0
      ? words.say('hint.move', { length: lengthText(length, scene.table, words.language) })
      : words.say('hint.turn');
  const text = words.say(target ? 'hint.aimed' : 'hint.order', {
    piece: mover!.name,
    order: acts ? acting : moving,
    target: target?.name ?? '',
  });
  return { text, pieces: [(target ?? mover!).id], points: [], move: { piece: question.piece, answer } };
}

export function suggestionOf(
  voice: Voice,
  scene: Scene,
  view: unknown,
  question: RuleQuestion,
  answer: Answer,
): Suggestion {
  const words = wordsFor(hintMessages, voice.words.language);
  const nameOf = (piece: string): string => scene.pieces.find(({ id }) => id === piece)?.name ?? '';
  const label = (option: Option): string => voice.presenter.label(question, option);
  const saying = (text: string, pieces: string[] = [], points: Point[] = []): Suggestion => ({
    text,
    pieces,
    points,
  });
  if (answer === null) return saying(words.say('hint.plain', { choice: voice.pass(question) }));
  switch (question.kind) {
    case 'move':
      return suggestMove(voice, scene, view, question, answer as MoveAnswer);
    case 'one':
    case 'several': {
      const options = [answer as Option | Option[]].flat();
      const choice = words.list(options.map(label));
      return saying(
        words.say('hint.pick', { count: options.length, choice }),
        question.of === 'piece' ? options.map(String) : [],
      );
    }
    case 'number':
      return saying(words.say('hint.pick', { count: 1, choice: answer as number }));
    case 'assign': {
      const gifts = answer as Assignment[];
      const list = gifts.map(({ thing, piece }) => `${label(thing)} → ${nameOf(piece)}`).join(', ');
      return saying(
        words.say('hint.give', { count: gifts.length, list }),
        gifts.map(({ piece }) => piece),
      );
    }
    case 'place':
      return saying(
        words.say('hint.place', { count: (answer as Placement[]).length }),
        [],
        answer as Placement[],
      );
    case 'point':
      return saying(words.say('hint.point'), [], [answer as Point]);
    default:
      return saying(words.say('hint.other'));
  }
}
