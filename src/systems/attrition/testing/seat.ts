import { Voice } from '../../../contract/voice.ts';
import { seededRandom } from '../../../dice/random.ts';
import { attrition } from '../index.ts';

export const tableOf = (game) =>
  new Voice(attrition, game.battle.save().setup, game.content, 'en').presenter.table;

export const plannerOf = (game) => tableOf(game).planner(game.battle.view(game.question.side), game.question);

/** What a captain would answer to the question at hand. */
export const captainOf = (game) =>
  attrition.bots.captain(game.question, {
    content: game.content,
    random: seededRandom(1),
    view: () => game.battle.view(game.question.side),
    check: (answer) =>
      attrition.rules.check(game.content, () => game.battle.view(game.question.side), game.question, answer),
  });
