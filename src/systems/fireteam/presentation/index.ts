import type { Presenter } from '../../../contract/presenter.ts';
import { sceneTable } from '../../../contract/scene-table.ts';
import { INCH } from '../../../field/length.ts';
import { cardFace } from '../faces/index.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Fireteam } from '../state.ts';
import { advise, labelOf } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { UnitPlanner } from './planner.ts';
import { sceneOf } from './scene.ts';

export function present(content: Content, words: Words): Presenter<Fireteam> {
  const phrases = new Phrases(content, words);
  const table = sceneTable(
    content.scenario.table,
    content.field,
    { length: INCH, symbol: '″' },
    words.language,
  );
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    card: (card) => cardFace(content, card, words),
    faces: Object.keys(content.pack.units),
    table: {
      scene: (board) => sceneOf(phrases, table, board),
      planner: (board, question) => new UnitPlanner(phrases, board, question),
      advise: (board, question, option) => advise(phrases, board, question, option),
    },
  };
}
