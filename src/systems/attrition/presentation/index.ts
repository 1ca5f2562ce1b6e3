import type { Presenter } from '../../../contract/presenter.ts';
import type { Content } from '../pack/content.ts';
import { cardFace } from '../faces/index.ts';
import type { Words } from '../messages/index.ts';
import type { Colour } from '../pack/schema.ts';
import type { Attrition } from '../state.ts';
import { advise, weigh } from './advice.ts';
import { narrate } from './narrate.ts';
import { OptionPlanner } from './option-planner.ts';
import { withOptions } from './option-scene.ts';
import { Phrases } from './phrases.ts';
import { ActivationPlanner } from './planner.ts';
import { sceneOf } from './scene.ts';
import { tableOf } from './version-notes.ts';

export function present(content: Content, words: Words): Presenter<Attrition> {
  const { pack } = content;
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label(question, option) {
      if (typeof option === 'number') return phrases.card(option);
      return 'of' in question && question.of === 'word' ? words.say(option as Colour) : phrases.unit(option);
    },
    resultKey: ({ reason, about }) =>
      reason === 'broken' && about?.lost === about?.units ? 'verdict.wipedOut' : undefined,
    card: (card) => cardFace(pack, card, words.language),
    table: {
      scene: (view) => withOptions(phrases, view.board, sceneOf(phrases, table, view)),
      planner: (view, question) =>
        new OptionPlanner(phrases, view, question, (some) => new ActivationPlanner(phrases, some)),
      advise: (view, question, option) => advise(phrases, view, question, option),
      weigh: (view, question, picks) => weigh(phrases, view, question, picks),
    },
  };
}
