import { cardOf } from '../../../contract/cards/face-names.ts';
import type { Presenter } from '../../../contract/presenter.ts';
import { sceneTable } from '../../../contract/scene-table.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import type { Content } from '../pack/content.ts';
import { cardFace } from '../faces/index.ts';
import type { Words } from '../messages/index.ts';
import type { Warband } from '../state.ts';
import { advise, labelOf } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { ActivationPlanner } from './planner.ts';
import { sceneMaker } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Warband> {
  const { pack, scenario, field } = content;
  const phrases = new Phrases(content, words);
  const table = sceneTable(scenario.table, field, { length: CENTIMETRE, symbol: '\u00a0cm' }, words.language);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    resultKey: ({ reason, about }) =>
      reason === 'broken' && about?.lost === about?.figures ? 'verdict.wipedOut' : undefined,
    card: (card) => cardFace(content, card, words.language),
    ability: (id) => words.say('rule.priced', { text: phrases.ruleText(id), cost: pack.abilities[id]!.cost }),
    faces: [
      ...Object.keys(pack.figures).map((id) => cardOf('figure', id).face),
      ...Object.keys(pack.spells).map((id) => cardOf('spell', id).face),
    ],
    table: {
      scene: sceneMaker(phrases, table),
      planner: ({ board }, question) => new ActivationPlanner(phrases, board, question),
      advise: ({ board }, question, option) => advise(phrases, board, question, option),
    },
  };
}
