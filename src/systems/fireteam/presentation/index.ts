import { DYES } from '../../../contract/art/pigments.ts';
import type { Advice, CardFace, Presenter } from '../../../contract/presenter.ts';
import { sceneTable } from '../../../contract/scene-table.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Option, PickOne, Question } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { supportersOf, verbOf } from '../actions.ts';
import { openingOf } from '../bots/reactions.ts';
import type { Content } from '../pack/content.ts';
import { nerveOf } from '../control.ts';
import { unitCard } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import { chanceToPass } from '../odds.ts';
import { aimed } from '../openings.ts';
import type { Board, Fireteam } from '../state.ts';
import { Forecast } from './forecast.ts';
import { narrate } from './narrate.ts';
import { Phrases } from './phrases.ts';
import { UnitPlanner } from './planner.ts';
import { sceneOf } from './scene.ts';

function labelOf(phrases: Phrases, question: Question, option: Option): string {
  const { content, words } = phrases;
  const action = String(option);
  if (question.key === 'support') return words.say('plan.support');
  if (question.key !== 'react') return phrases.unit(action);
  const verb = verbOf(action);
  if (verb === 'dodge' || verb === 'charge') return words.say(`plan.${verb}`);
  if (verb === 'cast')
    return words.read(content.profiles.find(({ id }) => id === question.piece)!.kind.kits[0]!.power!.name);
  const many = String((question as PickOne).options.includes(`${verb}+1`));
  return words.say('team', { verb, supporters: supportersOf(action), many });
}

function reactionCaption(phrases: Phrases, board: Board, question: PickOne, action: string): string {
  const { content, words, settings } = phrases;
  if (action === 'charge') return words.say('caption.point');
  if (action === 'dodge')
    return words.say('caption.dodge', { length: phrases.length(settings.pointLength * INCH) });
  const opening = aimed(content, board, openingOf(board, question), action);
  const { effect, kills } = new Forecast(phrases, board, { ...opening, action });
  const caption = effect === 'bolt' ? words.say('caption.kills', { kills }) : words.say(`caption.${effect}`);
  if (opening.occasion !== 'barrage' && opening.occasion !== 'covering') return caption;
  return words.say('caption.tested', {
    caption,
    chance: chanceToPass(nerveOf(content, board, opening.unit).pool, settings.alertTest),
  });
}

function advise(phrases: Phrases, board: Board, question: Question, option: Option): Advice | undefined {
  if (question.kind !== 'one' || question.of === 'piece') return undefined;
  const caption =
    question.key === 'react'
      ? reactionCaption(phrases, board, question, String(option))
      : phrases.words.say('caption.support');
  return { label: labelOf(phrases, question, option), caption };
}

/** A face is a kind of unit, and after a colon the side that it is painted for, if any. */
function cardFace(phrases: Phrases, card: SceneCard): CardFace {
  const [unit, side] = String('face' in card ? card.face : card.back).split(':');
  const force = phrases.content.scenario.sides.find(({ id }) => id === side);
  return unitCard(phrases, phrases.pack.units[unit!]!, force?.colour ?? DYES.red);
}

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
    card: (card) => cardFace(phrases, card),
    faces: Object.keys(content.pack.units),
    table: {
      scene: (board) => sceneOf(phrases, table, board),
      planner: (board, question) => new UnitPlanner(phrases, board, question),
      advise: (board, question, option) => advise(phrases, board, question, option),
    },
  };
}
