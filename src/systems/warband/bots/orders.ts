import { best } from '../../../bots/best.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { gapFrom } from '../../../field/discs.ts';
import { modify } from '../fighters.ts';
import { membersFor, mostMembers } from '../orders.ts';
import type { Questions } from '../questions.ts';
import { shotSides } from '../shooting.ts';
import { gainOf } from './estimates.ts';
import type { Piece } from './piece.ts';
import type { Survey } from './survey.ts';
import { betsLeft, groupingOf, pickMembers } from './turn.ts';

/** An order, and what it gains over leaving each figure to itself. */
export interface Command {
  answer: MoveAnswer;
  advantage: number;
}

/** One shot by all, against a shot each. */
function volleyAt(survey: Survey, leader: Piece, target: Piece): Command {
  const { content, board, odds } = survey;
  const answer = { legs: [], action: 'volley', target: target.figure.id };
  const members = membersFor(content, board, leader.figure, 'volley', target.figure).slice(
    0,
    mostMembers(content, survey.side),
  );
  if (members.length < content.settings.leastGroup) return { answer, advantage: 0 };
  const shots = members.map((member) => shotSides(content, board, member, target.figure, false));
  const apart = shots.reduce(
    (total, sides) => total + gainOf(content, board, odds, sides, leader, target),
    0,
  );
  const worst = best(shots, ([shot]) => -shot.score)!;
  modify(worst[1], 'volley', -content.settings.volleyPenalty * (members.length - 1));
  return { answer, advantage: gainOf(content, board, odds, worst, leader, target) - apart };
}

/** The best order that a leader could give from where it stands, if any is worth an action. */
export function bestCommand(survey: Survey, leader: Piece): Command | null {
  const grouping = groupingOf(survey, leader, betsLeft(survey));
  let command: Command | null = grouping && {
    answer: { legs: [], action: 'group', target: null },
    advantage: grouping.advantage,
  };
  const shooters = survey.friends.filter((friend) => friend.figure.ready && friend.bow > 0);
  const silenced = leader.foes > 0 && !survey.content.settings.ordersInMelee;
  if (silenced || shooters.length < survey.content.settings.leastGroup) return command;
  const target = best(survey.enemies, (enemy) =>
    enemy.foes > 0 ? 0 : enemy.worth / (1 + gapFrom(leader.figure, leader.figure, enemy.figure)),
  );
  const volley = target && volleyAt(survey, leader, target);
  if (volley && volley.advantage > (command?.advantage ?? 0)) command = volley;
  return command;
}

/** Those already fighting go last, once their friends have come up. */
export function chooseMembers(
  survey: Survey,
  leader: Piece,
  { options, most, about }: Questions['members'],
): string[] {
  if (about.order !== 'group') return options.slice(0, most);
  const able = betsLeft(survey).filter(({ piece }) => options.includes(piece.figure.id));
  const pieces = pickMembers(survey, leader, able).map(({ piece }) => piece);
  const lateness = ({ down, foes }: Piece): number => (down ? 0 : foes === 0 ? 1 : 2);
  return pieces.sort((a, b) => lateness(a) - lateness(b)).map(({ figure }) => figure.id);
}
