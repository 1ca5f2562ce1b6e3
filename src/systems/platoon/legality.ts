import { ORDER_SIGNS } from '../../contract/modern-look.ts';
import type { MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { bodyAt, touching, type Body } from '../../field/body.ts';
import type { Content } from './pack/content.ts';
import { pathRefusal } from './movement.ts';
import { lineBetween, refuse } from './refusals.ts';
import { armsOf, shotOf, shotRefusal } from './shots.ts';
import { sees } from './sight.ts';
import { findUnit, passengersOf, type Board, type Unit } from './state.ts';
import type { Order } from './terms.ts';

/** Down comes first, as the order that any unit can take. */
export const ORDERS: readonly Order[] = ORDER_SIGNS;

export function endOf(unit: Unit, { legs }: Pick<MoveAnswer, 'legs'>): Body {
  const last = legs[legs.length - 1];
  return last ? bodyAt(unit, last, last.facing) : unit;
}

/** P3, P10: why a unit cannot take an order at all. */
export function orderBar(content: Content, unit: Unit, order: Order): Refusal | null {
  if (order === 'down') return null;
  if (order === 'advance' || order === 'run') return unit.immobilised ? refuse('immobilised', 'P10') : null;
  if (order === 'rally') return unit.pins === 0 ? refuse('noPins', 'P3') : null;
  if (unit.aboard !== null) return refuse('aboard', 'P10');
  const arms = armsOf(content, unit);
  if (arms.length === 0) return refuse('unarmed', 'P9');
  return order === 'ambush' && arms.every(({ fire }) => fire === 'indirect')
    ? refuse('indirectOnly', 'P9')
    : null;
}

/** P10: vehicles never ride. A gun is towed, if at all, and takes no seats. */
export function hasSeatsFor(
  { kinds, settings }: Content,
  board: Board,
  transport: Unit,
  unit: Unit,
): boolean {
  const { seats } = kinds[transport.slot]!.entry;
  const isGun = ({ slot }: Unit): boolean => kinds[slot]!.entry.role === 'gun';
  const others = passengersOf(board, transport).filter((other) => other !== unit);
  if (isGun(unit)) return settings.towing && seats > 0 && !others.some(isGun);
  const taken = others.reduce((men, other) => men + (isGun(other) ? 0 : other.men), 0);
  return !kinds[unit.slot]!.vehicle && taken + unit.men <= seats;
}

/** P10, P11: why a Run cannot be at this unit, wherever it ends. */
export function contactBar(content: Content, board: Board, unit: Unit, target: Unit): Refusal | null {
  if (target.seat === unit.seat)
    return unit.aboard !== target.id && hasSeatsFor(content, board, target, unit)
      ? null
      : refuse('noSeats', 'P10');
  const { role } = content.kinds[unit.slot]!.entry;
  if (role === 'vehicle' || role === 'gun') return refuse('cannotAssault', 'P11');
  return sees(content, unit, target) ? null : refuse('noSight', 'P11', lineBetween(unit, target));
}

function targetRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  answer: MoveAnswer,
  target: Unit,
): Refusal | null {
  const order = answer.action as Order;
  if (order !== 'fire' && order !== 'advance' && order !== 'run') return refuse('takesNoTarget', 'P3');
  if (target.aboard !== null) return refuse('targetAboard', 'P10');
  const end = endOf(unit, answer);
  if (order === 'run')
    return (
      contactBar(content, board, unit, target) ??
      (touching(end, target) ? null : refuse('noContact', target.seat === unit.seat ? 'P10' : 'P11'))
    );
  if (target.seat === unit.seat) return refuse('friend', 'P3');
  return shotRefusal(content, board, shotOf(content, unit, target, order, end));
}

/** P3: an order is given whole, with its move and its target. */
export function orderRefusal(content: Content, board: Board, unit: Unit, answer: MoveAnswer): Refusal | null {
  const order = answer.action as Order | null;
  if (order === null) return refuse('needsOrder', 'P3');
  const bar = orderBar(content, unit, order);
  if (bar) return bar;
  const target = findUnit(board, answer.target);
  if (answer.target !== null && !target) return refuse('noSuchTarget', 'P3');
  const moves = order === 'advance' || order === 'run';
  if (!moves && answer.legs.length > 0) return refuse('standsStill', 'P3');
  const contact = order === 'run' ? target : undefined;
  if (moves && !contact && answer.legs.length === 0) return refuse('mustMove', 'P3');
  if (order === 'fire' && !target) return refuse('needsTarget', 'P3');
  const refusal = target ? targetRefusal(content, board, unit, answer, target) : null;
  return refusal ?? (moves ? pathRefusal(content, board, unit, order, answer.legs, contact) : null);
}
