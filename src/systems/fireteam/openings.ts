import { teamings, type Occasion } from './actions.ts';
import type { Content } from './pack/content.ts';
import { afterMove, isLocked } from './movement.ts';
import { preparersOf } from './preparing.ts';
import { headOf, kitOf, unitAt, type Board, type Unit } from './state.ts';
import { ableOf } from './volleys.ts';

const USES = ['cast', 'shoot', 'fight'] as const;

/** A chance to react. */
export interface Opening {
  unit: Unit;
  target: Unit;
  occasion: Occasion;
}

export const RULE_OF_OCCASION: Readonly<Record<Occasion, string>> = {
  defence: 'F6',
  barrage: 'F8',
  covering: 'F8',
  overwatch: 'F12',
};

/** F6, F8, F12: what the order in hand lets a unit react to. */
export function openingFor(content: Content, board: Board, unit: Unit): Opening | undefined {
  if (unit.figures.every(({ reserved, reserve }) => reserved === 0 && reserve === 0)) return undefined;
  const active = unitAt(board, board.active);
  if (!active || !board.order || unit === active) return undefined;
  if (content.settings.edition === 3) {
    const watching = unit.seat !== active.seat && unit.figures.some(({ reserve }) => reserve > 0);
    return watching ? { unit, target: active, occasion: 'overwatch' } : undefined;
  }
  const attacked = unitAt(board, board.order.target);
  if (!attacked || attacked.seat === active.seat || unit.figures.every(({ reserved }) => reserved === 0))
    return undefined;
  if (unit === attacked) return { unit, target: active, occasion: 'defence' };
  return unit.seat === active.seat
    ? { unit, target: attacked, occasion: 'covering' }
    : { unit, target: active, occasion: 'barrage' };
}

/** The attacks and powers that a unit could answer with. A link is cast on the friend that is in the fight. */
export function attacksFor(content: Content, board: Board, opening: Opening): string[] {
  const actions: string[] = [];
  for (const action of USES) {
    const { unit, target, occasion } = aimed(content, board, opening, action);
    const able = ableOf(content, board, { unit, action, target, occasion });
    if (able.length > 0)
      actions.push(
        ...teamings(content.settings, action, Math.max(1, able.filter(({ arm }) => !arm.alone).length)),
      );
  }
  return actions;
}

/** The opening, with the target that suits an action. */
export function aimed(content: Content, board: Board, opening: Opening, action: string): Opening {
  const { unit, occasion } = opening;
  if (action !== 'cast' || kitOf(content, headOf(unit)).power?.effect !== 'link') return opening;
  const friend = unitAt(board, occasion === 'covering' ? board.active : (board.order?.target ?? null));
  return friend && friend !== unit && friend.seat === unit.seat ? { ...opening, target: friend } : opening;
}

/**
 * A unit is asked once. In edition 2 that is before the move, unless it can do nothing until the move is made.
 * In edition 3 it is after the move, unless the move would take away its shot.
 */
export function optionsFor(content: Content, board: Board, opening: Opening, moved: boolean): string[] {
  const { unit, target } = opening;
  const attacks = attacksFor(content, board, opening);
  if (content.settings.edition === 2) return attacks;
  if (!moved) {
    if (attacks.length === 0) return attacks;
    const [later, mover] = afterMove(content, board, target, board.order!.places);
    if (
      ableOf(content, later, { unit, action: 'shoot', target: mover, occasion: opening.occasion }).length > 0
    )
      return [];
  }
  if (preparersOf(content, unit, 'charge', true).length > 0) attacks.push('charge');
  if (unit.figures.some((figure) => figure.reserve > 0 && !isLocked(content, board, figure)))
    attacks.push('dodge');
  return attacks;
}

/** The enemy units that could attack the active one, before or after its move, if it attacks this target or none. */
export function mayReactTo(content: Content, before: Board, after: Board, target: Unit | undefined): Unit[] {
  const order = { action: 'hold', aim: null, target: target?.slot ?? null, places: [], charge: false };
  return before.units.filter((unit) =>
    [before, after].some((board) => {
      const opening = openingFor(content, { ...board, order }, unit);
      return (
        opening &&
        opening.occasion !== 'covering' &&
        attacksFor(content, { ...board, order }, opening).length > 0
      );
    }),
  );
}
