import type { Presenter } from '../../../contract/presenter.ts';
import { cardFace } from '../faces/index.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Sabre } from '../state.ts';
import { advise, labelOf, reckon } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { MovePlanner } from './planner.ts';
import { sceneOf, tableOf } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Sabre> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    card: (card) => cardFace(content, card, words),
    faces: Object.keys(content.pack.units),
    table: {
      scene: (view) => sceneOf(phrases, table, view),
      planner: (view, question) => new MovePlanner(phrases, view, question),
      advise: (view, question, option) => advise(phrases, view, question, option),
      reckon: (view, question, gifts) => reckon(phrases, view, question, gifts),
    },
  };
}
