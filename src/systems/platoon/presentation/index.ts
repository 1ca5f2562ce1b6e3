import { signed } from '../../../content/abilities.ts';
import { DYES } from '../../../contract/art/pigments.ts';
import type { Advice, CardFace, Presenter } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { ambushShot } from '../ambush.ts';
import { uniformOf, type Content } from '../pack/content.ts';
import { unitCard } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import { obedience } from '../odds.ts';
import { findUnit, type Board, type Platoon } from '../state.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { explainShot } from './plan.ts';
import { OrderPlanner } from './planner.ts';
import { sceneOf, tableOf } from './scene.ts';

function labelOf(phrases: Phrases, { key }: Question, option: Option): string {
  if (key === 'duck' || key === 'defend')
    return phrases.words.say(key === 'duck' ? 'option.down' : 'option.fire');
  return phrases.unit(String(option));
}

function advise(phrases: Phrases, board: Board, question: Question, option: Option): Advice | undefined {
  const { content, words, settings } = phrases;
  const label = labelOf(phrases, question, option);
  if (question.key === 'duck')
    return { label, caption: words.say('advice.down', { penalty: signed(-settings.downPenalty) }) };
  if (question.key === 'defend') return { label, caption: words.say('advice.fire') };
  const unit = question.key === 'choose' ? findUnit(board, String(option)) : undefined;
  if (!unit || unit.pins === 0) return undefined;
  const chance = obedience(content, board, unit);
  return {
    label,
    caption: words.say('advice.obeys', { chance }),
    badge: words.say('advice.badge', { chance }),
  };
}

/** A face is a kind of unit, and after a colon the side that it is painted for, if any. */
function cardFace(phrases: Phrases, card: SceneCard): CardFace {
  const { pack, content } = phrases;
  const [unit, side] = String('face' in card ? card.face : card.back).split(':');
  const entry = pack.units[unit!]!;
  const force = content.scenario.sides.find(({ id }) => id === side);
  return unitCard(phrases, entry, {
    uniform: uniformOf(pack, entry, force),
    livery: force?.colour ?? DYES.red,
  });
}

export function present(content: Content, words: Words): Presenter<Platoon> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (question, option) => labelOf(phrases, question, option),
    card: (card) => cardFace(phrases, card),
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
