import { profileOf, spellOf, type Content } from '../pack/content.ts';
import { reserveSize } from '../figures.ts';
import type { Activation, Board, Figure, Umpire } from '../state.ts';
import { MOST_POWER } from './spell.ts';
import { castable } from './targets.ts';

/** W14: at most its level. A figure with Entangle or Distract has none, and is limited only by its actions. */
export function mostPower(content: Content, figure: Figure): number {
  return profileOf(content, figure).level || MOST_POWER;
}

/** W11, W13: a spell is an action like any other, except that a classic caster declares it before rolling. */
export function castsByAction(content: Content, figure: Figure): boolean {
  return (
    figure.spells.length > 0 &&
    (content.settings.magic === 'reloaded' || profileOf(content, figure).level === 0)
  );
}

/** W11, W16: whether a caster rolls for a buff or a control spell. */
export function channels({ settings }: Content): boolean {
  return settings.magic === 'reloaded' || settings.classicSecondRoll;
}

/** W15: whether a caster with no action left could still cast from its reserve. */
export function couldCast(content: Content, board: Board, figure: Figure, active: Activation): boolean {
  if (figure.reserve === 0 || active.cast || active.free) return false;
  const power = Math.min(figure.reserve, mostPower(content, figure));
  return figure.spells.some((spell) => castable(content, board, figure, spellOf(content, spell), power));
}

/** W14: the reserve pays first, which loses nothing since spare successes are banked. Gives what it paid. */
export function payPower(figure: Figure, active: Activation, power: number): number {
  const fromReserve = Math.min(power, figure.reserve);
  figure.reserve -= fromReserve;
  active.actions -= power - fromReserve;
  active.cast = true;
  return fromReserve;
}

/** W15: unspent successes are kept, as far as there is room. It costs nothing, so nobody is asked. */
export function bank(umpire: Umpire, figure: Figure, successes: number): void {
  const { content } = umpire;
  const dice = Math.min(successes, reserveSize(content, profileOf(content, figure)) - figure.reserve);
  if (dice <= 0) return;
  figure.reserve += dice;
  umpire.tell({ type: 'banks', figure: figure.id, dice, reserve: figure.reserve });
}
