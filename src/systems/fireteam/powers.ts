import { toward, type Point } from '../../field/point.ts';
import { headOf, unitAt, type Board, type Lasting, type Umpire, type Unit } from './state.ts';
import type { Attack, Intent } from './volleys.ts';

/** F4: darkness rises just in front of its target, on the side of the friends that it is to hide. */
export function darknessAt(board: Board, { unit, occasion }: Intent, { figure, arm, target }: Attack): Point {
  const threatened = occasion === 'covering' ? board.active : occasion ? board.order?.target : undefined;
  const friends = unitAt(board, threatened ?? null);
  const hidden = friends?.seat === unit.seat ? headOf(friends) : figure;
  return toward(target, hidden, arm.radius + target.width / 2);
}

/** F4, F8. */
export function castLasting(umpire: Umpire, intent: Intent, attack: Attack): void {
  const { content, state: board } = umpire;
  const { figure, arm, target } = attack;
  const lasting = { caster: figure.slot, activations: content.settings.powersLast };
  if (arm.effect === 'link') board.links.push({ ...lasting, slot: target.slot });
  else board.darkness.push({ ...lasting, ...darknessAt(board, intent, attack), radius: arm.radius });
  umpire.tell({
    type: arm.effect === 'link' ? 'link' : 'darkness',
    unit: intent.unit.id,
    figure: figure.id,
    target: target.id,
    arm: arm.id,
  });
}

/** F4: as their caster is activated. */
export function wane(board: Board, { slot }: Unit): void {
  const lasts = (power: Lasting): boolean => power.caster !== slot || --power.activations > 0;
  board.darkness = board.darkness.filter(lasts);
  board.links = board.links.filter(lasts);
}
