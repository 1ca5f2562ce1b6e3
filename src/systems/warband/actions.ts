import type { MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { profileOf, spellOf, type Content } from './pack/content.ts';
import { ails } from './losses.ts';
import { castsByAction, mostPower } from './magic/power.ts';
import { castRefusal } from './magic/targets.ts';
import { meleeRefusal } from './melee.ts';
import { legsRefusal, movedTo } from './movement.ts';
import { orderRefusal } from './orders.ts';
import { castAction, parseCast, refuse, type Action } from './questions.ts';
import { bowOf, reachRefusal, shotRefusal } from './shooting.ts';
import { has, modifiersOf } from './special-rules.ts';
import { findFigure, type Activation, type Board, type Figure } from './state.ts';
import { FACT } from './vocabulary.ts';

export function isStrong(action: string | null): boolean {
  return action === 'powerBlow' || action === 'aimedShot';
}

/** W3: in actions. A spell's power is paid apart. */
export function actionCost({ settings }: Content, action: string | null): number {
  if (action === null || action === 'finish' || action.startsWith('cast:')) return 0;
  return isStrong(action) ? settings.strongActions : 1;
}

function hasEffectAt(content: Content, figure: Figure, point: 'heals' | 'commands'): boolean {
  for (const { at } of modifiersOf(content, figure)) if (at === point) return true;
  return false;
}

/** W3: one attack an activation, or W10: one an action. W14: one spell. */
export function actionsOf(content: Content, board: Board, figure: Figure, active: Activation): Action[] {
  const actions: Action[] = ['finish'];
  if (active.free) return actions;
  if (active.actions > 0) {
    const strong = active.actions >= content.settings.strongActions;
    if (!active.attacked || has(content, board, figure, 'flurry', FACT.inMelee)) {
      actions.push('melee');
      if (strong) actions.push('powerBlow');
    }
    if (
      bowOf(content, board, figure) > 0 &&
      (!active.attacked || has(content, board, figure, 'flurry', FACT.atRange))
    ) {
      actions.push('shoot');
      if (strong) actions.push('aimedShot');
    }
    if (hasEffectAt(content, figure, 'heals')) actions.push('heal');
    if (hasEffectAt(content, figure, 'commands')) actions.push('group', 'regroup', 'volley');
  }
  if (!active.cast && castsByAction(content, figure)) {
    const most = Math.min(mostPower(content, figure), active.actions + figure.reserve);
    for (const spell of figure.spells)
      for (let power = 1; power <= most; power++) actions.push(castAction(spell, power));
  }
  return actions;
}

/** W10, W12: a Cleric heals any friend within Short, and an Artificer only the Artificial. */
export function healRefusal(content: Content, board: Board, healer: Figure, target: Figure): Refusal | null {
  if (target.side !== healer.side) return refuse('needsFriend', 'W10');
  if (!has(content, board, healer, 'heals', profileOf(content, target).facts))
    return refuse('wrongKind', 'W12');
  if (!ails(target)) return refuse('nothingToHeal', 'W10');
  return target.id === healer.id ? null : reachRefusal(healer, target, content.reach.heal, 'W10');
}

/** Whether a figure, standing where it does, can do an action that it was offered and can pay for. */
export function actionRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  action: Action,
  target: Figure | undefined,
): Refusal | null {
  switch (action) {
    case 'finish':
      return target ? refuse('needsNoTarget', 'W3') : null;
    case 'melee':
    case 'powerBlow':
      return target ? meleeRefusal(content, board, figure, target) : refuse('needsEnemy', 'W5');
    case 'shoot':
    case 'aimedShot':
      return target ? shotRefusal(content, board, figure, target) : refuse('needsEnemy', 'W7');
    case 'heal':
      return target ? healRefusal(content, board, figure, target) : refuse('needsFriend', 'W10');
    case 'group':
    case 'regroup':
    case 'volley':
      return orderRefusal(content, board, figure, action, target);
    default: {
      const { spell, power } = parseCast(action)!;
      return castRefusal(content, board, figure, spellOf(content, spell), power, target);
    }
  }
}

/** The board as it would be with one figure moved, since others' shots and melees depend on where it stands. */
function boardWith(board: Board, moved: Figure): Board {
  const { turn, first, playing, turnover, lost, active, bands, weather, conjured } = board;
  const figures = board.figures.map((figure) => (figure.id === moved.id ? moved : figure));
  return { turn, first, playing, turnover, figures, lost, active, bands, weather, conjured };
}

/** W3: the active figure's moves and then its action, which must be one of those offered. */
export function actRefusal(
  content: Content,
  board: Board,
  { legs, action, target }: MoveAnswer,
): Refusal | null {
  const active = board.active!;
  const figure = findFigure(board, active.figure)!;
  const needed = legs.length + actionCost(content, action);
  if (needed > active.actions) return refuse('tooFewActions', 'W3', { needed, left: active.actions });
  const refusal = legsRefusal(content, board, figure, legs);
  if (refusal || action === null) return refusal;

  const power = parseCast(action)?.power ?? 0;
  const left = active.actions - needed + figure.reserve;
  if (power > left) return refuse('tooLittlePower', 'W14', { needed: power, left });
  const last = legs.at(-1);
  const arrived = last ? movedTo(figure, last) : figure;
  const then = last && target !== null ? boardWith(board, arrived) : board;
  const aimedAt = findFigure(then, target);
  if (target !== null && !aimedAt) return { reason: 'notOffered', rule: 'W3' };
  return actionRefusal(content, then, arrived, action as Action, aimedAt);
}
