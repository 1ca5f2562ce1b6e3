import { totalAt, type Facts } from '../../content/abilities.ts';
import { idsOf } from '../../engine/pieces.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { gap } from '../../field/body.ts';
import { CENTIMETRE } from '../../field/length.ts';
import { bearing } from '../../field/point.ts';
import { activationOf, diceOptions, rollForActions } from './activation.ts';
import { profileOf, type Content } from './pack/content.ts';
import type { Order } from './events.ts';
import { engaged, furthestToward, legReach, movesLeft, shift } from './movement.ts';
import { heeds, needOf } from './quality.ts';
import { refuse } from './questions.ts';
import { bowOf, shoot, shotRefusal, shotSides } from './shooting.ts';
import { noteRules } from './special-rules.ts';
import { findFigure, helpless, type Board, type Figure, type Umpire } from './state.ts';
import { bandSize } from './victory.ts';
import { FACT } from './vocabulary.ts';

function isLarge(content: Content, side: string): boolean {
  return content.settings.squads && bandSize(content, side) > content.settings.squadsOver;
}

/** W9: five figures, or a squad of ten in a large band. */
export function mostMembers(content: Content, side: string): number {
  const { squadSize, mostGroup, leastGroup } = content.settings;
  return Math.max(leastGroup, isLarge(content, side) ? squadSize : mostGroup);
}

function commandFacts(content: Content, figure: Figure): Facts {
  return profileOf(content, figure).facts | (isLarge(content, figure.side) ? FACT.inLargeBand : 0);
}

function canObey(
  content: Content,
  board: Board,
  figure: Figure,
  order: Order,
  target: Figure | undefined,
): boolean {
  if (order === 'group') return true;
  if (helpless(figure)) return false;
  if (order === 'regroup') return !engaged(board, figure);
  return (
    target !== undefined && bowOf(content, board, figure) > 0 && !shotRefusal(content, board, figure, target)
  );
}

/** W9: the figures that could take an order: ready, within Long, and of a kind that this leader commands. */
export function membersFor(
  content: Content,
  board: Board,
  leader: Figure,
  order: Order,
  target?: Figure,
): Figure[] {
  const { modifiers } = profileOf(content, leader);
  return board.figures.filter(
    (figure) =>
      figure.ready &&
      heeds(content, figure, leader) &&
      totalAt(modifiers, 'commands', commandFacts(content, figure)) > 0 &&
      canObey(content, board, figure, order, target),
  );
}

export function orderRefusal(
  content: Content,
  board: Board,
  leader: Figure,
  order: Order,
  target: Figure | undefined,
): Refusal | null {
  if (order !== 'volley' && target) return refuse('needsNoTarget', 'W9');
  if (order === 'volley' && (!target || target.side === leader.side)) return refuse('needsEnemy', 'W9');
  if (!content.settings.ordersInMelee && engaged(board, leader)) return refuse('engaged', 'W9');
  const least = content.settings.leastGroup;
  return membersFor(content, board, leader, order, target).length < least
    ? refuse('tooFewMembers', 'W9', { least })
    : null;
}

function worstOf(members: readonly Figure[], merit: (member: Figure) => number): Figure {
  return members.reduce((worst, member) => (merit(member) < merit(worst) ? member : worst));
}

/** W9: each action is a move toward the leader. */
function regroup(umpire: Umpire, member: Figure, leader: Figure, actions: number): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const moves = movesLeft(content, board, member, activationOf(content, board, member, actions));
  for (let move = 0; move < moves; move++) {
    const reach = Math.min(
      legReach(content, board, member, member, leader),
      gap(member, leader) - CENTIMETRE,
    );
    const to = furthestToward(content, board, member, leader, reach);
    if (!to) return;
    shift(umpire, member, to, 'regroups', bearing(member, leader));
  }
}

/** W9: one shot, by the worst shooter, with −1 to the target for each of the others. A second action aims it. */
function volley(umpire: Umpire, members: readonly Figure[], target: Figure, actions: number): void {
  const { content } = umpire;
  const shooter = worstOf(
    members,
    (member) => shotSides(content, umpire.state.board, member, target, false)[0].score,
  );
  if (actions > 0)
    shoot(umpire, shooter, target, actions >= content.settings.strongActions, members.length - 1);
}

function askMembers(umpire: Umpire, leader: Figure, order: Order, target: Figure | undefined): Figure[] {
  const { content } = umpire;
  const { board } = umpire.state;
  const able = membersFor(content, board, leader, order, target);
  const least = content.settings.leastGroup;
  if (able.length === least) return able;
  const { side, id: piece } = leader;
  const most = Math.min(able.length, mostMembers(content, side));
  const ids = umpire.ask({
    kind: 'several',
    key: 'members',
    side,
    piece,
    rule: 'W9',
    of: 'piece',
    options: idsOf(able),
    least,
    most,
    about: { order },
  });
  return ids.map((id) => findFigure(board, id)!);
}

/** W9: two to five figures activate on one roll, made on the worst Quality. A group acts in the order picked. */
export function order(umpire: Umpire, step: { order: Order; leader: string; target: string | null }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const leader = findFigure(board, step.leader)!;
  const target = findFigure(board, step.target);
  const members = askMembers(umpire, leader, step.order, target);
  umpire.tell({
    type: 'orders',
    figure: leader.id,
    order: step.order,
    members: idsOf(members),
    target: step.target,
  });
  noteRules(umpire, leader, 'commands', commandFacts(content, members[0]!));

  const worst = worstOf(members, (member) => -needOf(content, board, member, 'activation'));
  const about = {
    need: needOf(content, board, worst, 'activation'),
    order: step.order,
    members: members.length,
  };
  const options = diceOptions(content);
  const dice = umpire.ask({
    kind: 'one',
    key: 'groupDice',
    side: leader.side,
    piece: worst.id,
    rule: 'W9',
    of: 'word',
    options,
    about,
  });
  const actions = dice - rollForActions(umpire, worst, dice, 0, idsOf(members));
  for (const member of members) member.ready = false;
  if (step.order === 'volley') volley(umpire, members, target!, actions);
  else if (step.order === 'regroup') for (const member of members) regroup(umpire, member, leader, actions);
  else
    for (const member of members.toReversed())
      umpire.schedule({ name: 'takeUp', activation: activationOf(content, board, member, actions) });
}
