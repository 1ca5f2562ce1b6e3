import type { Presenter } from '../../../contract/presenter.ts';
import { ambushShot } from '../ambush.ts';
import { cardFace } from '../faces/index.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { findUnit, type Platoon } from '../state.ts';
import { advise, labelOf } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { explainShot } from './plan.ts';
import { OrderPlanner } from './planner.ts';
import { sceneOf, tableOf } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Platoon> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    card: (card) => cardFace(content, card, words),
    faces: Object.keys(content.pack.units),
    table: {
      scene: (board) => sceneOf(phrases, table, board),
      planner: (board, question) => new OrderPlanner(phrases, board, question),
      preview: (board, { piece }, point) =>
        explainShot(phrases, board, ambushShot(content, board, findUnit(board, piece!)!, point), 1),
      advise: (board, question, option) => advise(phrases, board, question, option),
    },
  };
}
