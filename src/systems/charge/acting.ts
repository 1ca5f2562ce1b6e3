import { distance, type Pose } from '../../field/point.ts';
import { actionsOf, isFormation, takesAll, targetsOf, type Action } from './actions.ts';
import { activationOf } from './activation/index.ts';
import { attackOf } from './attacks.ts';
import { strike } from './combat.ts';
import { profileOf, type Content } from './pack/content.ts';
import type { Formation } from './formations.ts';
import { canMarch, formationRefusal, formedAs, movesLeft } from './movement.ts';
import { findUnit, type Activation, type Board, type Umpire, type Unit, type Warrant } from './state.ts';
import { credit, enemyTouching, reachOf } from './troops.ts';
import { judge } from './victory.ts';

export function activate(umpire: Umpire, { warrant }: { warrant: Warrant }): void {
  const { board } = umpire.state;
  const unit = findUnit(board, warrant.unit);
  // A reaction may have destroyed it.
  if (!unit) return;
  const { dice, last, reaction } = warrant;
  umpire.tell({ type: 'activates', unit: unit.id, reaction, again: unit.activations > 0 });
  if (reaction) unit.reacted = true;
  else unit.activations++;
  const hemmed = !canMarch(umpire.content, board.units, unit);
  board.active = { unit: unit.id, dice, last, reaction, moves: 0, hemmed, reformed: false };
  umpire.schedule({ name: 'act' });
}

function move(umpire: Umpire, unit: Unit, active: Activation, path: Pose[]): void {
  let length = 0;
  for (const leg of path) {
    length += distance(unit, leg);
    unit.x = leg.x;
    unit.y = leg.y;
    unit.facing = leg.facing;
  }
  active.moves += path.length;
  if (!umpire.heard) return;
  const meets = enemyTouching(umpire.state.board.units, unit)?.id ?? null;
  umpire.tell({ type: 'moves', unit: unit.id, path, length, meets });
  credit(umpire, unit, 'move');
}

function changeFormation(umpire: Umpire, unit: Unit, active: Activation, formation: Formation): void {
  Object.assign(unit, formedAs(unit, formation));
  active.reformed = true;
  umpire.tell({ type: 'forms', unit: unit.id, formation });
}

function attack(umpire: Umpire, unit: Unit, active: Activation, action: Action, target: Unit): void {
  const { board } = umpire.state;
  if (action === 'hold') {
    board.held.push({ unit: unit.id, target: target.id });
    umpire.tell({ type: 'holds', unit: unit.id, target: target.id });
    return;
  }
  const declared = attackOf(board, unit, target, active.moves > 0);
  declared.boosted = action === 'press';
  if (declared.boosted) activationOf(umpire.content).spendBonus!(umpire, unit.seat);
  strike(umpire, declared, active.dice);
}

/** An activation with nothing left in it ends itself. */
function hasMoreToDo(content: Content, board: Board, unit: Unit, active: Activation): boolean {
  if (active.reaction) return false;
  if (movesLeft(content, board.units, unit, active) > 0 || targetsOf(content, board.units, unit).length > 0)
    return true;
  return actionsOf(content, board, unit, active).some(
    (action) => isFormation(action) && !formationRefusal(content, board.units, unit, action),
  );
}

/** C14: one activation covers moving, shooting or fighting, and whatever follows. */
export function act(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const active = board.active!;
  const unit = findUnit(board, active.unit)!;
  const { legs, action, target } = umpire.ask({
    kind: 'move',
    key: active.reaction ? 'reaction' : 'act',
    side: content.sides[unit.seat],
    rule: active.reaction ? 'C13' : 'C14',
    about: { unit: profileOf(content, unit).name, dice: active.dice },
    piece: unit.id,
    legs: movesLeft(content, board.units, unit, active),
    reach: reachOf(content, unit),
    actions: actionsOf(content, board, unit, active),
  });
  if (legs.length > 0) move(umpire, unit, active, legs);
  const open = action === null || (isFormation(action) && !takesAll(content, unit, active, action));
  if (isFormation(action)) changeFormation(umpire, unit, active, action);
  if (open && hasMoreToDo(content, board, unit, active)) {
    umpire.schedule({ name: 'act' });
    return;
  }
  if (target !== null) attack(umpire, unit, active, action as Action, findUnit(board, target)!);
  board.active = null;
  judge(umpire);
}
