import { DYES } from '../../../contract/art/pigments.ts';
import type { CardFace, Presenter } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Content } from '../pack/content.ts';
import { unitCard } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import type { Sabre } from '../state.ts';
import { advise, labelOf, reckon } from './advice.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { MovePlanner } from './planner.ts';
import { sceneOf, tableOf } from './scene.ts';

/** A face is a kind of unit, and after a colon the side that it is painted for, if any. */
function cardFace(phrases: Phrases, card: SceneCard): CardFace {
  const [unit, side] = String('face' in card ? card.face : card.back).split(':');
  const force = phrases.content.scenario.sides.find(({ id }) => id === side);
  return unitCard(phrases, phrases.pack.units[unit!]!, force?.colour ?? DYES.red);
}

export function present(content: Content, words: Words): Presenter<Sabre> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    card: (card) => cardFace(phrases, card),
    faces: Object.keys(content.pack.units),
    table: {
      scene: (view) => sceneOf(phrases, table, view),
      planner: (view, question) => new MovePlanner(phrases, view, question),
      advise: (view, question, option) => advise(phrases, view, question, option),
      reckon: (view, question, gifts) => reckon(phrases, view, question, gifts),
    },
  };
}
