import { cardOf } from '../../../contract/cards/face-names.ts';
import type { Presenter } from '../../../contract/presenter.ts';
import { cardFace } from '../faces/index.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Magelord } from '../state.ts';
import { advise, labelOf } from './advice.ts';
import { fightPlanner } from './fight-planner.ts';
import { MovePlanner } from './move-planner.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { sceneOf, tableOf } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Magelord> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (_, option) => labelOf(phrases, option),
    card: (card) => cardFace(content, card, words),
    faces: [
      ...Object.keys(content.pack.figures).map((id) => cardOf('figure', id).face),
      ...Object.keys(content.pack.powers).map((id) => cardOf('power', id).face),
    ],
    table: {
      scene: (board) => sceneOf(phrases, table, board),
      planner: (board, question) =>
        question.key === 'attack'
          ? fightPlanner(phrases, board, question)
          : new MovePlanner(phrases, board, question),
      advise: (board, question, option) => advise(phrases, board, question, option),
    },
  };
}
