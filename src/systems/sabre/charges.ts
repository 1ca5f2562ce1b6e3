import { gap } from '../../field/body.ts';
import { behindFront } from '../../field/contact.ts';
import type { Length } from '../../field/length.ts';
import { approachOf, chargeRefusal, isBehindObstacle, type Approach } from './approach.ts';
import { centimetres, type Content } from './pack/content.ts';
import { testMorale } from './morale.ts';
import { showOrder } from './orders.ts';
import { relocate } from './relocation.ts';
import { findUnit, inTurn, isEngaged, type Board, type Charge, type Umpire, type Unit } from './state.ts';
import { announce } from './stages.ts';
import { paceOf } from './troops.ts';

/** B8: whether a charge has come far enough in the open, in good order, to count its impetus. */
export function hasImpetus(
  { kinds, settings }: Content,
  unit: Unit,
  { run, clear }: Omit<Charge, 'target'>,
): boolean {
  const { horse, entry } = kinds[unit.slot]!;
  const formed = unit.nerve === 'steady' && (unit.formation === 'close' || settings.openImpetus);
  return horse && entry.impetus > 0 && formed && clear && run >= centimetres(settings.impetusRun);
}

/** A charge or a pursuit goes its way, and a melee begins if it gets there. */
export function follow(umpire: Umpire, unit: Unit, target: Unit, { path, face, run, clear }: Approach): void {
  const { content } = umpire;
  const { charge } = unit;
  const obstacle = face !== null && isBehindObstacle(content, unit, target);
  if (charge) {
    charge.run += run;
    charge.clear &&= clear && !obstacle;
  }
  relocate(umpire, unit, path, charge ? 'charge' : 'pursuit');
  if (face === null) return;
  umpire.state.board.clashes.push({ attacker: unit.id, defender: target.id, face, obstacle });
  const impetus = charge !== null && hasImpetus(content, unit, charge);
  umpire.tell({ type: 'contact', unit: unit.id, target: target.id, face, impetus });
}

function dash(umpire: Umpire, unit: Unit, target: Unit, allowance: Length): void {
  follow(umpire, unit, target, approachOf(umpire.content, umpire.state.board, unit, target, allowance));
}

/** B4: both units' orders are turned up, so that being asked to counter-charge gives nothing away. */
export function declareCharge(umpire: Umpire, unit: Unit, target: Unit): void {
  unit.charge = { target: target.id, run: 0, clear: true };
  unit.moved = true;
  umpire.state.board.active = unit.id;
  umpire.tell({ type: 'charges', unit: unit.id, target: target.id });
  showOrder(umpire, target);
  umpire.schedule({ name: 'charged' });
}

/** The unit that has just declared a charge. */
export function chargerOn(board: Board): Unit {
  return findUnit(board, board.active)!;
}

/** B4: if it has a Charge order, whether a unit is free to ride at one that charges its front. */
export function isFreeToCounter(content: Content, board: Board, unit: Unit, charger: Unit): boolean {
  const free = !unit.moved && !isEngaged(board, unit) && !behindFront(unit, charger);
  return content.settings.counterCharges && free && !chargeRefusal(content, unit, charger);
}

/** B4: the two share the ground between them by their speeds. */
export function counterAllowance(content: Content, unit: Unit, charger: Unit): Length {
  const pace = paceOf(content, unit);
  return Math.min(pace, Math.floor((gap(unit, charger) * pace) / (pace + paceOf(content, charger))));
}

/** B4: the target may counter-charge, and then the charger makes its first move. */
export function charged(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const charger = chargerOn(board);
  const target = findUnit(board, charger.charge!.target)!;
  const counters =
    target.order === 'charge' &&
    isFreeToCounter(content, board, target, charger) &&
    umpire.ask({
      kind: 'one',
      of: 'word',
      key: 'counter',
      side: content.sides[target.seat]!,
      rule: 'B4',
      piece: target.id,
      about: { unit: content.profiles[target.slot]!.name, charger: content.profiles[charger.slot]!.name },
      options: ['counter', 'stand'],
      routine: true,
    }) === 'counter';
  if (counters) {
    target.charge = { target: charger.id, run: 0, clear: true };
    target.moved = target.done = true;
    umpire.tell({ type: 'counterCharges', unit: target.id, target: charger.id });
    dash(umpire, target, charger, counterAllowance(content, target, charger));
  }
  if (!isEngaged(board, charger)) dash(umpire, charger, target, paceOf(content, charger));
  board.active = null;
}

/** B5, B7: chargers not yet in contact move again. Those still short test to keep the order. */
export function closing(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const isShort = (unit: Unit): boolean => unit.charge !== null && !isEngaged(board, unit);
  const chargers = inTurn(board).filter(isShort);
  if (chargers.length > 0) announce(umpire, 'closing');
  for (const unit of chargers) {
    const target = isShort(unit) && findUnit(board, unit.charge!.target);
    if (target) dash(umpire, unit, target, paceOf(content, unit));
  }
  for (const unit of chargers.filter(isShort)) {
    unit.charge = null;
    if (!testMorale(umpire, unit, 'charge', content.settings.keepChargePenalty)) unit.order = null;
  }
}
