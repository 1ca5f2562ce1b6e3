import { DYES } from '../../../contract/art/pigments.ts';
import type { Advice, CardFace, Presenter } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { attackOf, likeliestTarget, mannerOf } from '../attacks.ts';
import type { Content } from '../pack/content.ts';
import { cardOf, figureCard, powerCard } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import { chanceToHit } from '../odds.ts';
import { findFigure, type Board, type Magelord } from '../state.ts';
import { ALL, canAttack } from '../turns.ts';
import { fightPlanner } from './fight-planner.ts';
import { MovePlanner } from './move-planner.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { sceneOf, tableOf } from './scene.ts';

function labelOf(phrases: Phrases, option: Option): string {
  return option === ALL ? phrases.words.say('option.all') : phrases.figure(String(option));
}

/** Each figure that can attack wears its chance against the target that it would take unbidden. */
function advise(phrases: Phrases, board: Board, question: Question, option: Option): Advice | undefined {
  const { content, words } = phrases;
  if (question.key !== 'attacker') return undefined;
  const label = labelOf(phrases, option);
  const figure = findFigure(board, String(option));
  if (!figure) {
    const count = board.figures.filter((each) => each.ready && canAttack(content, board, each)).length;
    return { label, caption: words.say('advice.all', { count }) };
  }
  const target = likeliestTarget(content, board, figure);
  if (!target) return undefined;
  const { attack, defence } = attackOf(content, board, figure, target, mannerOf(figure, target));
  const chance = chanceToHit(attack, defence);
  return {
    label,
    caption: words.say('advice.target', { chance, target: phrases.figure(target.id) }),
    badge: words.say('advice.badge', { chance }),
  };
}

/** Nothing in Magelord is hidden, so a card is the same on both sides. */
function cardFace({ content, pack, words }: Phrases, card: SceneCard): CardFace {
  const [kind, id = '', side] = String('face' in card ? card.face : card.back).split(':');
  const livery = content.scenario.sides.find((army) => army.id === side)?.colour ?? DYES.red;
  return kind === 'power'
    ? powerCard(pack, pack.powers[id]!, words)
    : figureCard(pack, pack.figures[id]!, livery, words);
}

export function present(content: Content, words: Words): Presenter<Magelord> {
  const phrases = new Phrases(content, words);
  const table = tableOf(phrases);
  return {
    narrate: (event) => narrate(phrases, event),
    label: (_, option) => labelOf(phrases, option),
    card: (card) => cardFace(phrases, card),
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
