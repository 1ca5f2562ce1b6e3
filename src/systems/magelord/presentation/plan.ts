import type { Note, Plan } from '../../../contract/presenter.ts';
import { idsOf } from '../../../engine/pieces.ts';
import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import { toInches } from '../../../field/length.ts';
import { pathLength } from '../../../field/path.ts';
import { attackOf, mannerOf } from '../attacks.ts';
import { straysOf } from '../command.ts';
import { nearestEnemy } from '../conjuring.ts';
import { answerRefusal, arrived, paceOf } from '../legality.ts';
import { enemiesLeft, mayStumble, pathCost, roughOn } from '../movement.ts';
import { chanceToHit, chanceToStumble } from '../odds.ts';
import { powerFor } from '../powers.ts';
import { isCovered } from '../sight.ts';
import { has } from '../special-rules.ts';
import { boardWith, findFigure, type Board, type Figure } from '../state.ts';
import { attackForecast, powerForecast } from './forecast.ts';
import type { Phrases } from './phrases.ts';
import { commandAreas } from './scene.ts';

function moveLabel({ words }: Phrases, board: Board, figure: Figure, answer: MoveAnswer): string {
  const length = toInches(pathLength(figure, answer.legs));
  const aimed = answer.target !== null;
  if (answer.action === 'stay') return words.say(aimed ? 'plan.standAndAttack' : 'plan.stay');
  if (answer.action === 'run') return words.say('plan.run', { length });
  if (arrived(board, figure, answer).gait === 'charge') return words.say('plan.charge', { length });
  return words.say(aimed ? 'plan.walkAndAttack' : 'plan.walk', { length });
}

/** What a move risks on the way, and what it gains at the end. */
function moveNotes(
  phrases: Phrases,
  board: Board,
  question: Move,
  figure: Figure,
  answer: MoveAnswer,
): Note[] {
  const { content, words } = phrases;
  const { legs } = answer;
  const there = arrived(board, figure, answer);
  const safe = question.key === 'shift' || has(content, figure, 'elusive');
  const parting = (safe ? [] : enemiesLeft(content, board, figure, there)).map((enemy) => {
    const { attack, defence } = attackOf(content, board, enemy, figure, 'parting');
    return words.say('note.parting', {
      enemy: phrases.figure(enemy.id),
      chance: chanceToHit(attack, defence),
    });
  });
  const cost = pathCost(content, figure, legs);
  const enemy = nearestEnemy(board, there);
  const hazards = [
    ...parting,
    cost > pathLength(figure, legs) &&
      words.say('note.rough', { rough: toInches(roughOn(content, figure, legs)), cost: toInches(cost) }),
    mayStumble(content, figure, legs, paceOf(answer)) &&
      words.say('note.stumble', {
        chance: chanceToStumble(content.settings),
        life: content.settings.stumbleLife,
      }),
  ];
  return [
    ...hazards.filter((text) => text !== false).map((text) => ({ text, rule: 'M4' })),
    ...(enemy && isCovered(content, there, enemy) ? [{ text: words.say('note.cover'), rule: 'M5' }] : []),
  ];
}

/** M3, M4: a move, with who would be out of command after it. */
export function movePlan(phrases: Phrases, board: Board, question: Move, answer: MoveAnswer): Plan {
  const { content, words } = phrases;
  const figure = findFigure(board, question.piece)!;
  const label = moveLabel(phrases, board, figure, answer);
  const refusal = answerRefusal(content, board, question, answer);
  if (refusal) return { answer, label, refusal, notes: [] };

  const there = arrived(board, figure, answer);
  const after = boardWith(board, there);
  const target = findFigure(after, answer.target);
  const astray = idsOf(straysOf(content, after, figure.seat));
  const { notes, ...forecast } = target ? attackForecast(phrases, after, there, target) : { notes: [] };
  return {
    answer,
    label,
    ...(answer.action === 'run' && { caption: words.say('plan.runCaption') }),
    ...forecast,
    astray,
    areas: commandAreas(content, after),
    notes: [
      ...(astray.length > 0
        ? [{ text: words.say('note.astray', { figures: phrases.figures(astray) }), rule: 'M3' }]
        : []),
      ...(answer.legs.length > 0 ? moveNotes(phrases, board, question, figure, answer) : []),
      ...notes,
    ],
  };
}

/** M5, M6: an attack or a power. */
export function fightPlan(
  phrases: Phrases,
  board: Board,
  question: Move,
  action: string,
  target: Figure,
): Plan {
  const { content, words } = phrases;
  const figure = findFigure(board, question.piece)!;
  const answer = { legs: [], action, target: target.id };
  const power = powerFor(content, figure, action);
  const name = power
    ? phrases.power(power.id)
    : words.say('plan.attack', { manner: mannerOf(figure, target) });
  const label = target === figure ? words.say('plan.onSelf', { power: name }) : name;
  const refusal = answerRefusal(content, board, question, answer);
  if (refusal) return { answer, label, refusal, notes: [] };
  return {
    answer,
    label,
    ...(power
      ? powerForecast(phrases, board, figure, power, target)
      : attackForecast(phrases, board, figure, target)),
  };
}
