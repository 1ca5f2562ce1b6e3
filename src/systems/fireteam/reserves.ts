import type { Refusal } from '../../engine/refusal.ts';
import type { Content } from './pack/content.ts';
import { credit, isControlled } from './control.ts';
import { has } from './kinds.ts';
import { refuse } from './refusals.ts';
import { kitOf, type Board, type Figure, type Umpire, type Unit } from './state.ts';
import type { Attack, Hand, Intent } from './volleys.ts';

/** F7: the bits of a figure's unused ranged weapons and power. */
export function unusedAtRange(content: Content, figure: Figure): number {
  let bits = 0;
  for (const { use, bit } of kitOf(content, figure).arms)
    if (use === 'cast' ? figure.mayCast : use === 'shoot' && figure.actions > 0) bits |= bit;
  return bits;
}

/** F6: those, or for want of any, its melee weapon. */
export function reservable(content: Content, figure: Figure): number {
  const melee = figure.actions > 0 && kitOf(content, figure).arms.find(({ use }) => use === 'fight');
  return unusedAtRange(content, figure) || (melee ? melee.bit : 0);
}

/** F6, F11. */
export function mayReserve(content: Content, figure: Figure): boolean {
  return content.settings.edition === 3 ? figure.actions > 0 : reservable(content, figure) !== 0;
}

/** F7. */
export function alertRefusal(content: Content, board: Board, unit: Unit, figure: Figure): Refusal | null {
  if (content.settings.edition !== 2 || !content.settings.alert) return refuse('noAlertRule', 'F7');
  if (has(content.kinds[unit.slot]!, 'neverAlert')) return refuse('neverAlert', 'F7');
  if (unusedAtRange(content, figure) === 0) return refuse('nothingAtRange', 'F7');
  return isControlled(content, board, unit, figure)
    ? null
    : refuse('uncontrolled', 'F7', { piece: figure.id });
}

export function endActivation(figure: Figure): void {
  figure.moves = figure.actions = 0;
  figure.mayCast = false;
}

/** F6, F7, F11: it ends their activation. Those that are told to go on alert and cannot, reserve. */
export function holdBack(umpire: Umpire, unit: Unit, figures: readonly Figure[], alert: boolean): void {
  const { content, state: board } = umpire;
  const held = { alerts: 0, reserves: 0 };
  for (const figure of figures) {
    if (mayReserve(content, figure)) {
      figure.alert = alert && !alertRefusal(content, board, unit, figure);
      if (content.settings.edition === 3) figure.reserve = figure.actions;
      else figure.reserved = reservable(content, figure);
      held[figure.alert ? 'alerts' : 'reserves']++;
    }
    endActivation(figure);
  }
  for (const type of ['alerts', 'reserves'] as const)
    if (held[type] > 0) umpire.tell({ type, unit: unit.id, figures: held[type] });
  if (held.reserves > 0 && content.settings.edition === 2) credit(umpire, unit.slot, 'neverAlert');
}

export function dropReserves(figure: Figure): void {
  figure.reserved = figure.reserve = 0;
  figure.alert = false;
}

/** F9: using a reserved arm ends the alert, but for an Ambush Expert who has another and has not moved. */
function spendReserved(umpire: Umpire, { figure, arm }: Hand): void {
  figure.reserved &= ~arm.bit;
  const stays =
    figure.alert &&
    figure.reserved !== 0 &&
    !figure.moved &&
    has(umpire.content.kinds[figure.slot]!, 'ambush');
  if (stays) credit(umpire, figure.slot, 'ambush');
  else figure.alert = false;
}

/** F6, F9, F11, F12: what a volley costs those who take part. */
export function spend(umpire: Umpire, { occasion }: Intent, attacks: readonly Attack[]): void {
  for (const attack of attacks) {
    for (const hand of [attack, ...attack.supporters]) {
      const { figure, arm } = hand;
      if (arm.use === 'cast') figure.charged = 0;
      if (umpire.content.settings.edition === 3) figure[occasion ? 'reserve' : 'actions']--;
      else if (occasion || figure.alert) spendReserved(umpire, hand);
      else if (arm.use === 'cast') figure.mayCast = false;
      else figure.actions = 0;
    }
  }
}
