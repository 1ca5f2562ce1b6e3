import type { SystemGame } from '../contract/system.ts';
import { flawInTree } from '../engine/json.ts';
import type { Bot } from '../engine/player.ts';
import { copy } from '../engine/position.ts';
import { plainAnswer } from '../engine/questions.ts';
import { demandSame, watch, type Trial } from './trial.ts';

function supervised(bot: Bot<SystemGame>): Bot<SystemGame> {
  return (question, desk) => {
    const before = { question: copy(question), view: copy(desk.view()) };
    const refusal = desk.check(plainAnswer(question));
    if (refusal) throw new Error(`The plain answer to "${question.key}" is refused: ${refusal.reason}.`);
    const answer = bot(question, desk);
    demandSame(`A bot changed what it was shown at "${question.key}"`, 'desk', before, {
      question,
      view: desk.view(),
    });
    return answer;
  };
}

/** The battle ends, and is sound between any two steps. */
export function checkEnding(trial: Trial): void {
  const { system, setup, content } = trial;
  const setupBefore = copy(setup);
  let when = 'At the start';
  const { result } = watch(trial, {
    around: supervised,
    between(position) {
      const flaw = flawInTree(position, 'position') ?? system.invariants(content, position.state)[0];
      if (flaw) throw new Error(`${when}: ${flaw}`);
      when = `In turn ${system.rules.turn(position.state)}, after ${JSON.stringify(position.agenda.at(-1))}`;
    },
  });
  if (result.winner !== null && !system.rules.sides(content).includes(result.winner)) {
    throw new Error(`The winner, "${result.winner}", is not a side.`);
  }
  demandSame('Playing changed the set-up', 'setup', setupBefore, setup);
}
