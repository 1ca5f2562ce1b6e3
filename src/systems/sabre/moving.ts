import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { difference } from '../../engine/json.ts';
import { idsOf } from '../../engine/pieces.ts';
import type { MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { poseOf } from '../../field/path.ts';
import { approachOf, chargeRefusal } from './approach.ts';
import { declareCharge } from './charges.ts';
import type { Content } from './pack/content.ts';
import { reshaped } from './formations.ts';
import { allowanceOf, LEGS, moveRefusal, otherFormation, reformRefusal } from './movement.ts';
import { showOrder } from './orders.ts';
import { refuse } from './refusals.ts';
import { makeWayFor, relocate } from './relocation.ts';
import { flee } from './retreats.ts';
import { findPiece, findUnit, isEngaged, type Board, type Umpire, type Unit, type View } from './state.ts';
import { guiseOf, paceOf } from './troops.ts';
import { ownOrder } from './view.ts';

const ACTIONS = ['move', 'charge', 'reform'];

/** B6: a side's movement opens with those of its units that are still in flight. */
export function movement(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { board } = umpire.state;
  board.phase = 'movement';
  for (const unit of board.units.filter((each) => each.seat === seat && each.nerve === 'fleeing'))
    if (!isEngaged(board, unit)) flee(umpire, unit, umpire.content.homes[seat]!);
  umpire.schedule({ name: 'choose', seat });
}

/** It goes by what everyone can see, whatever their orders. */
export function yetToMove(board: Board, seat: Seat): Unit[] {
  const isFree = (unit: Unit): boolean =>
    unit.seat === seat && !unit.done && unit.nerve !== 'fleeing' && !isEngaged(board, unit);
  return [...board.units.filter(isFree), ...board.commanders.filter(isFree)];
}

export function choose(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { board } = umpire.state;
  const options = idsOf(yetToMove(board, seat));
  const side = umpire.content.sides[seat]!;
  const chosen =
    options.length === 0
      ? null
      : umpire.ask({ kind: 'one', of: 'piece', key: 'choose', side, rule: 'B6', options, pass: true });
  board.active = chosen;
  if (chosen === null) return;
  umpire.schedule({ name: 'choose', seat });
  umpire.schedule({ name: 'move' });
}

function reform(umpire: Umpire, unit: Unit): void {
  unit.formation = otherFormation(unit);
  Object.assign(unit, reshaped(umpire.content.kinds[unit.slot]!.entry, unit, unit.formation, unit.bases));
  umpire.tell({ type: 'reforms', unit: unit.id, now: guiseOf(unit) });
  makeWayFor(umpire, unit);
}

/** B4 to B6. A unit that stands still keeps its order face down. */
export function move(umpire: Umpire): void {
  const { content, state } = umpire;
  const unit = findPiece(state.board, state.board.active)!;
  const order = ownOrder(state.secrets[unit.seat], unit);
  const { name, kind } = content.profiles[unit.slot]!;
  const { action, legs, target } = umpire.ask({
    kind: 'move',
    key: 'move',
    side: content.sides[unit.seat]!,
    rule: order === null ? 'B5' : 'B4',
    about: { unit: name, order: kind.commander ? 'commander' : (order ?? 'none') },
    piece: unit.id,
    legs: LEGS,
    reach: allowanceOf(content, unit, order),
    actions: ACTIONS,
  });
  unit.done = true;
  state.board.active = null;
  if (action === 'move' && legs.length === 0) return;
  showOrder(umpire, unit);
  // B4: the small shift of a Defend order does not spoil a unit's aim, nor that of a Charge its counter-charge.
  unit.moved = order === 'move' || order === null;
  const terms = termsFor(umpire);
  paceOf(content, unit, terms);
  creditAbilities(umpire, unit, terms);
  if (action === 'charge') declareCharge(umpire, unit, findUnit(state.board, target)!);
  else if (action === 'reform') reform(umpire, unit);
  else relocate(umpire, unit, legs, 'move');
}

/** A charge finds its own way. An answer may spell that way out, as the screen's do to show it. */
function declarationRefusal(
  content: Content,
  view: View,
  unit: Unit,
  { legs, target: id }: MoveAnswer,
): Refusal | null {
  const { board } = view;
  if (unit.round || board.commanders.some((commander) => commander.id === id))
    return refuse('commander', 'B2');
  if (ownOrder(view.secrets, unit) !== 'charge') return refuse('needsCharge', 'B4');
  const target = findUnit(board, id);
  if (!target) return refuse('needsTarget', 'B4');
  const refusal = chargeRefusal(content, unit, target);
  if (refusal || legs.length === 0) return refusal;
  const { path } = approachOf(content, board, unit, target, paceOf(content, unit));
  return difference(path, legs.map(poseOf)) ? refuse('shortestWay', 'B7') : null;
}

export function answerRefusal(content: Content, view: View, unit: Unit, answer: MoveAnswer): Refusal | null {
  const { action, legs, target } = answer;
  if (action === 'charge') return declarationRefusal(content, view, unit, answer);
  if (action === null || target !== null || (action === 'reform' && legs.length > 0))
    return refuse('oneThing', 'B6');
  const order = ownOrder(view.secrets, unit);
  return action === 'reform'
    ? reformRefusal(content, view.board, unit, order)
    : moveRefusal(content, view.board, unit, order, legs);
}
