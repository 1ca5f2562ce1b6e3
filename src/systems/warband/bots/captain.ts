import { best } from '../../../bots/best.ts';
import { totalAt } from '../../../content/abilities.ts';
import { pickOne } from '../../../dice/random.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type RuleQuestion } from '../../../engine/questions.ts';
import { groundFacts } from '../ground.ts';
import type { Questions } from '../questions.ts';
import { findFigure, type Warband } from '../state.ts';
import { act } from './appraisal.ts';
import { PLAIN } from './estimates.ts';
import { standOff } from './position.ts';
import { bargain, declareSpell, pickSpell, pickSpot, pickTargets, swapSpell } from './magic.ts';
import { chooseMembers } from './orders.ts';
import type { Piece } from './piece.ts';
import { boardAround, firstIdle, isEarlyInALongTurn } from './surroundings.ts';
import { nearestTo, Survey } from './survey.ts';
import { chooseDice, chooseFigure, chooseGroupDice } from './turn.ts';

type Asked = { [Key in keyof Questions]: Questions[Key] & { key: Key } }[keyof Questions];

/** Only a fighter follows up, and only an enemy that it is a match for. */
function followUp(survey: Survey, piece: Piece): 'follow' | 'stay' {
  const enemy = nearestTo(piece, survey.enemies)!;
  return standOff(survey, piece) === 0 && survey.estimates.melee(piece, enemy, PLAIN, enemy.foes, 0) >= 0
    ? 'follow'
    : 'stay';
}

/** The rule for the ground that there is most of on the table. */
function pickRule({ content }: Survey, rules: readonly string[]): string {
  const { terrain } = content.field;
  const usesOf = (rule: string): number =>
    terrain.filter(
      (piece) =>
        piece.rough && totalAt(content.rules.get(rule)!, 'sureFooted', groundFacts(content, piece)) > 0,
    ).length;
  return best(rules, usesOf)!;
}

function answerFor(survey: Survey, piece: Piece, question: Asked, desk: Desk<Warband>): Answer {
  switch (question.key) {
    case 'act':
      return act(survey, question, desk);
    case 'dice':
      return chooseDice(survey, piece, question.about.need, question.options.includes('free'));
    case 'members':
      return chooseMembers(survey, piece, question);
    case 'groupDice':
      return chooseGroupDice(survey, piece, question.about.need, question.about.members);
    case 'followUp':
      return followUp(survey, piece);
    case 'list':
      return pickOne(desk.random, question.options);
    case 'secondSpell':
      return pickSpell(survey, question.options, desk.random);
    case 'swapSpell':
      return swapSpell(survey, question.options, desk.random);
    case 'declare':
      return declareSpell(survey, piece, question.options);
    case 'bargain':
      return bargain(survey, piece);
    case 'target':
      return pickTargets(survey, piece, question.about, question.options, 1, 1)[0]!;
    case 'moreTargets':
    case 'keepTargets':
      return pickTargets(survey, piece, question.about, question.options, question.least, question.most);
    case 'offer':
      return pickRule(survey, question.options);
    case 'spot': {
      const spot = pickSpot(survey, piece, question.about);
      return desk.check(spot) ? plainAnswer(question) : spot;
    }
    default:
      return plainAnswer(question);
  }
}

export function decide(survey: Survey, question: RuleQuestion, desk: Desk<Warband>): Answer {
  if (question.key === 'choose') return chooseFigure(survey);
  return question.piece === undefined
    ? plainAnswer(question)
    : answerFor(survey, survey.piece(question.piece), question as Asked, desk);
}

/** Warband's tactician. It plays by the expected results of the rules' own functions. */
export const captain: Bot<Warband> = (question, desk) => {
  const { content } = desk;
  const { board } = desk.view();
  const { key, side, piece } = question;
  if ((key === 'choose' || key === 'dice' || key === 'groupDice') && isEarlyInALongTurn(board, side)) {
    if (key === 'choose') return firstIdle(content, board, side).id;
    return key === 'dice' && (question as Questions['dice']).options.includes('free') ? 'free' : 1;
  }
  const near = key === 'act' ? boardAround(content, board, findFigure(board, piece!)!) : board;
  return decide(new Survey(content, near, side), question, desk);
};
