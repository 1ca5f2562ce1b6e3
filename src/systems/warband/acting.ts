import type { MoveAnswer } from '../../engine/questions.ts';
import { touching } from '../../field/body.ts';
import { poseOf } from '../../field/path.ts';
import { distance, type Pose } from '../../field/point.ts';
import { actionCost, actionRefusal, actionsOf, isStrong } from './actions.ts';
import { nameOf, profileOf, spellOf } from './pack/content.ts';
import type { Order } from './events.ts';
import { fieldNow, groundFacts, hinders, isBroken } from './ground.ts';
import { cure, inPlay, standUp } from './losses.ts';
import { cast } from './magic/casting.ts';
import { bank, couldCast, payPower } from './magic/power.ts';
import { fight, getsAway } from './melee.ts';
import { testMorale } from './morale.ts';
import { movedTo, movesLeft, reachOf } from './movement.ts';
import { parseCast, type Action } from './questions.ts';
import { shoot } from './shooting.ts';
import { has, noteRules } from './special-rules.ts';
import { findFigure, helpless, type Activation, type Figure, type Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';

/** W3: two actions break Transfix, and one stands up. There is nothing else to do with them, so nobody is asked. */
function recover(umpire: Umpire, figure: Figure, active: Activation): void {
  const { breakFreeActions } = umpire.content.settings;
  if (figure.transfixed && active.actions >= breakFreeActions) {
    active.actions -= breakFreeActions;
    figure.transfixed = false;
    umpire.tell({ type: 'breaksFree', figure: figure.id });
  }
  if (figure.fallen && !figure.transfixed && active.actions > 0) {
    active.actions--;
    standUp(umpire, figure);
  }
}

function endActivation(umpire: Umpire, figure: Figure, active: Activation): void {
  if (!active.free && !helpless(figure)) bank(umpire, figure, active.actions);
  umpire.state.board.active = null;
}

function tellMoves(umpire: Umpire, figure: Figure, legs: readonly Pose[], into: Figure | undefined): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const path = [poseOf(figure), ...legs.map(poseOf)];
  const length = legs.reduce((sum, leg, index) => sum + distance(path[index]!, leg), 0);
  const broken = legs.some((leg, index) => isBroken(content, board, figure, path[index]!, leg));
  umpire.tell({ type: 'moves', figure: figure.id, path, length, broken, into: into?.id ?? null });
  noteRules(umpire, figure, 'move');
  noteRules(umpire, figure, 'slow');
  const crossed = fieldNow(content, board).terrain.filter((piece) =>
    legs.some((leg, index) => hinders(content, piece, path[index]!, leg)),
  );
  const facts = crossed.reduce((all, piece) => all | groundFacts(content, piece), 0);
  if (crossed.length > 0) noteRules(umpire, figure, 'sureFooted', facts);
}

/** W3: makes moves that the checker has passed, unless a free hack stops the first. */
function move(umpire: Umpire, figure: Figure, active: Activation, legs: readonly Pose[]): boolean {
  const { content } = umpire;
  const { board } = umpire.state;
  active.charging = false;
  if (!getsAway(umpire, figure, legs[0]!)) {
    active.actions--;
    active.moves++;
    return false;
  }
  const last = legs.at(-1)!;
  const end = movedTo(figure, last);
  const before = legs.length > 1 ? movedTo(figure, legs.at(-2)!) : figure;
  const met = board.figures.filter(
    (enemy) => enemy.side !== figure.side && touching(end, enemy) && !touching(before, enemy),
  );
  if (umpire.heard) tellMoves(umpire, figure, legs, met[0]);
  figure.x = last.x;
  figure.y = last.y;
  figure.facing = last.facing;
  active.actions -= legs.length;
  active.moves += legs.length;
  active.charging = met.length > 0;
  if (active.charging && has(content, board, figure, 'terror')) {
    noteRules(umpire, figure, 'terror');
    for (const enemy of met) testMorale(umpire, enemy, 'terror');
  }
  return true;
}

function attack(umpire: Umpire, figure: Figure, active: Activation, action: Action, target: Figure): void {
  const inMelee = action === 'melee' || action === 'powerBlow';
  const strong = isStrong(action);
  const { charging, ambush } = active;
  if (active.attacked) noteRules(umpire, figure, 'flurry', inMelee ? FACT.inMelee : FACT.atRange);
  active.attacked = true;
  active.ambush = false;
  if (inMelee) fight(umpire, figure, target, { strong, charging, ambush });
  else shoot(umpire, figure, target, strong);
}

/** W9: the leader's activation ends with its order, or else waits for those who take it. */
function giveOrder(
  umpire: Umpire,
  leader: Figure,
  active: Activation,
  order: Order,
  target: Figure | undefined,
): void {
  if (umpire.content.settings.oneOrder) endActivation(umpire, leader, active);
  else {
    umpire.state.board.active = null;
    umpire.schedule({ name: 'takeUp', activation: active });
  }
  umpire.schedule({ name: 'order', order, leader: leader.id, target: target?.id ?? null });
}

function perform(
  umpire: Umpire,
  figure: Figure,
  active: Activation,
  action: Action,
  target: Figure | undefined,
): void {
  const casting = parseCast(action);
  active.actions -= actionCost(umpire.content, action);
  if (casting) {
    const { spell, power } = casting;
    cast(umpire, figure, spellOf(umpire.content, spell), power, target, payPower(figure, active, power));
  } else if (action === 'finish') endActivation(umpire, figure, active);
  else if (action === 'group' || action === 'regroup' || action === 'volley')
    giveOrder(umpire, figure, active, action, target);
  else if (action === 'heal') {
    umpire.tell({ type: 'heals', figure: figure.id, target: target!.id });
    noteRules(umpire, figure, 'heals', profileOf(umpire.content, target!).facts);
    cure(umpire, target!);
  } else attack(umpire, figure, active, action, target!);
  active.charging = false;
}

function askWhatToDo(umpire: Umpire, figure: Figure, active: Activation): MoveAnswer {
  const { content } = umpire;
  const { board } = umpire.state;
  return umpire.ask({
    kind: 'move',
    key: 'act',
    side: figure.side,
    piece: figure.id,
    rule: active.free ? 'W4' : 'W3',
    legs: movesLeft(content, board, figure, active),
    reach: reachOf(content, board, figure),
    actions: actionsOf(content, board, figure, active),
    about: { figure: nameOf(content, figure.id), actions: active.actions, reserve: figure.reserve },
  });
}

/** W3: the active figure moves, and then acts, for as long as it has anything to spend. */
export function act(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const { active } = board;
  if (!active) return;
  const figure = findFigure(board, active.figure)!;
  recover(umpire, figure, active);
  if (helpless(figure) || (active.actions === 0 && !couldCast(content, board, figure, active))) {
    endActivation(umpire, figure, active);
    return;
  }

  const { legs, action, target } = askWhatToDo(umpire, figure, active);
  const aimedAt = findFigure(board, target);
  // The morale tests that this causes are called later, and so come before it goes on.
  umpire.schedule({ name: 'act' });
  if ((legs.length > 0 && !move(umpire, figure, active, legs)) || action === null) return;
  // W10: Terror may have driven off the target.
  const gone = aimedAt !== undefined && !inPlay(umpire, aimedAt);
  if (gone || (active.charging && actionRefusal(content, board, figure, action as Action, aimedAt))) return;
  perform(umpire, figure, active, action as Action, aimedAt);
}
