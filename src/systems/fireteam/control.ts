import { INCH } from '../../field/length.ts';
import { handicapOf, type Content } from './pack/content.ts';
import { near } from './contact.ts';
import { has } from './kinds.ts';
import { rollPool, type Handicap, type Pool } from './pools.ts';
import { headOf, unitAt, type Board, type Figure, type Umpire, type Unit } from './state.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** F8: the caster whose Telepathic Link holds a unit. */
function linkOf(board: Board, unit: Unit): Unit | undefined {
  for (const { slot, caster } of board.links) if (slot === unit.slot) return unitAt(board, caster);
  return undefined;
}

/** F3. */
export function isControlled(content: Content, board: Board, unit: Unit, figure: Figure): boolean {
  if (unit.figures.length === 1) return true;
  if (unit.led && near(headOf(unit), figure, content.kinds[unit.slot]!.controlRadius)) return true;
  return linkOf(board, unit) !== undefined;
}

export function straysOf(content: Content, board: Board, unit: Unit): Figure[] {
  return unit.figures.filter((figure) => !isControlled(content, board, unit, figure));
}

/** F3, F5, F10: a figure is checked for control before it acts. */
export function handicapFor(content: Content, board: Board, unit: Unit, figure: Figure): Handicap {
  return isControlled(content, board, unit, figure) ? 'none' : handicapOf(content.settings);
}

export function mentalOf({ kinds }: Content, { slot, place }: Figure): Pool {
  return place === 0 ? kinds[slot]!.leaderMental : kinds[slot]!.mental;
}

/** Whose Mental a unit tests with, and the trait that lends it. */
export interface Nerve {
  figure: Figure;
  pool: Pool;
  lentBy?: 'commander' | 'chain';
}

/** F8: its own leader's, or if it is better, a commander's or that of the caster who links it. */
export function nerveOf(content: Content, board: Board, unit: Unit): Nerve {
  const head = headOf(unit);
  const linked = linkOf(board, unit);
  let nerve: Nerve = { figure: head, pool: mentalOf(content, head) };
  for (const friend of board.units) {
    const figure = headOf(friend);
    if (friend.seat !== unit.seat || friend === unit || figure.place !== 0) continue;
    const pool = mentalOf(content, figure);
    if ((pool.keep - nerve.pool.keep || pool.dice - nerve.pool.dice) <= 0) continue;
    if (friend === linked) nerve = { figure, pool };
    else if (!has(content.kinds[friend.slot]!, 'commander')) continue;
    else if (near(figure, head, content.settings.commandRadius * INCH))
      nerve = { figure, pool, lentBy: 'commander' };
    else if (has(content.kinds[unit.slot]!, 'chain')) nerve = { figure, pool, lentBy: 'chain' };
  }
  return nerve;
}

/** Notes for the lab that a unit's abilities at a point of the rules have changed something. */
export function credit(umpire: Umpire, slot: number, point: AbilityPoint): void {
  if (!umpire.heard) return;
  const { id, kind } = umpire.content.profiles[slot]!;
  for (const { at, ability } of kind.modifiers)
    if (at === point) umpire.tell({ type: 'ability', unit: id, ability });
}

/** F3, F8: a roll equal to the difficulty passes. */
export function testMental(umpire: Umpire, unit: Unit, type: 'alertTest' | 'routTest'): boolean {
  const { content, state: board } = umpire;
  const { figure, pool, lentBy } = nerveOf(content, board, unit);
  const need = content.settings[type];
  const total = rollPool(umpire.chance(content.sides[unit.seat]!, type), pool);
  const passed = total >= need;
  umpire.tell({ type, unit: unit.id, by: figure.id, pool, total, need, passed });
  credit(umpire, figure.slot, 'mental');
  if (lentBy) credit(umpire, lentBy === 'chain' ? unit.slot : figure.slot, lentBy);
  return passed;
}
