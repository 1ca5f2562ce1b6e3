import type { Presenter } from '../../../contract/presenter.ts';
import type { Content } from '../pack/content.ts';
import { cardFace } from '../faces/index.ts';
import type { Words } from '../messages/index.ts';
import type { Charge } from '../state.ts';
import { advise, labelOf } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { ActivationPlanner } from './planner.ts';
import { sceneOf, tableOf } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Charge> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    resultKey: ({ reason, about }) =>
      reason === 'broken' && about?.destroyed === about?.units ? 'verdict.wipedOut' : undefined,
    card: (card) => cardFace(content, card, words),
    faces: Object.keys(content.pack.troops),
    table: {
      scene: (view) => sceneOf(phrases, table, view),
      planner: ({ board }, question) => new ActivationPlanner(phrases, board, question),
      advise: ({ board }, question, option) => advise(phrases, board, question, option),
    },
  };
}
