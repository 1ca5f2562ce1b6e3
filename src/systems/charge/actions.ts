import type { MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { within } from '../../field/body.ts';
import { CONTACT } from '../../field/length.ts';
import { activationOf } from './activation/index.ts';
import { attackRefusal } from './attacks.ts';
import type { Content } from './pack/content.ts';
import { FORMATIONS, shownLength, shownUnit, STEP, type Formation } from './formations.ts';
import { canMarch, formationRefusal, isEasy, legRefusal, movedTo } from './movement.ts';
import { refuse } from './refusals.ts';
import { findUnit, type Activation, type Board, type Unit } from './state.ts';
import { isUseless, rangeOf } from './troops.ts';

/** What a unit does after its moves: `hold` keeps its attack back, and `press` spends a kept court card on it. */
export type Action = 'finish' | 'attack' | 'hold' | 'press' | Formation;

export function isFormation(action: string | null): action is Formation {
  return action === 'close' || action === 'loose' || action === 'dispersed';
}

/** C13, C14: a change that is not free, and any change as a reaction, must be all that the unit does. */
export function takesAll(content: Content, unit: Unit, active: Activation, formation: Formation): boolean {
  return active.reaction || !isEasy(content, unit, formation);
}

export function actionsOf(content: Content, board: Board, unit: Unit, active: Activation): Action[] {
  const actions: Action[] = ['finish'];
  if (!isUseless(content, unit)) {
    actions.push('attack');
    if (!active.last && !active.reaction) actions.push('hold');
    if (activationOf(content).hasBonus?.(board, unit.seat)) actions.push('press');
  }
  for (const formation of active.reformed ? [] : FORMATIONS) {
    if (formation !== unit.formation && (active.moves === 0 || !takesAll(content, unit, active, formation)))
      actions.push(formation);
  }
  return actions;
}

/** Those that it could attack from where it stands. */
export function targetsOf(content: Content, units: readonly Unit[], unit: Unit): Unit[] {
  const range = Math.max(CONTACT, rangeOf(content, unit));
  return units.filter(
    (other) =>
      other.seat !== unit.seat && within(unit, other, range) && !attackRefusal(content, units, unit, other),
  );
}

export function actRefusal(
  content: Content,
  board: Board,
  { legs, action, target }: MoveAnswer,
): Refusal | null {
  const { settings } = content;
  const { units } = board;
  const active = board.active!;
  let unit = findUnit(board, active.unit)!;
  for (let index = 0; index < legs.length; index++) {
    if (index > 0 && !canMarch(content, units, unit))
      return refuse('tooNear', 'C14', {
        about: { limit: shownLength(settings, settings.marchSteps * STEP), unit: shownUnit(settings) },
      });
    const refusal = legRefusal(content, units, unit, legs[index]!);
    if (refusal) return refusal;
    unit = movedTo(unit, legs[index]!);
  }
  if (action === null || action === 'finish') return target === null ? null : refuse('needsNoTarget', 'C14');
  if (active.reaction && legs.length > 0) return refuse('reactsOnce', 'C13');
  if (isFormation(action)) {
    if (target !== null) return refuse('needsNoTarget', 'C14');
    if (legs.length > 0 && takesAll(content, unit, active, action)) return refuse('wholeActivation', 'C14');
    return formationRefusal(content, units, unit, action);
  }
  const enemy = findUnit(board, target);
  if (!enemy || enemy.seat === unit.seat) return refuse('needsEnemy', 'C15');
  const after = legs.length === 0 ? units : units.map((other) => (other.slot === unit.slot ? unit : other));
  return attackRefusal(content, after, unit, enemy);
}
