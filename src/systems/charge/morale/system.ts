import type { Seat } from '../../../engine/seats.ts';
import { touching } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import type { Content } from '../pack/content.ts';
import { removeUnit } from '../losses.ts';
import type { Umpire, Unit } from '../state.ts';
import { generalOf } from '../troops.ts';

/** One way for losses to break an army. The rest of the game knows no more of it than this. */
export interface MoraleSystem {
  /** The unit is already off the table. */
  unitDestroyed(umpire: Umpire, unit: Unit): void;
  phaseEnds?(umpire: Umpire): void;
}

export type Dread = 'neighbour' | 'general' | 'enemyBehind';

/** C17: what weighs on a unit in a morale test, if anything. */
export function dreadOf(content: Content, units: readonly Unit[], unit: Unit): Dread | null {
  if (content.settings.dread === 0) return null;
  if (unit.shaken) return 'neighbour';
  if (!generalOf(content, units, unit.seat)) return 'general';
  const turned = units.some(
    (other) => other.seat !== unit.seat && touching(unit, other) && behindFront(unit, other),
  );
  return turned ? 'enemyBehind' : null;
}

/** Routs every unit of an army that fails with its fatigue and its dread. All are judged before any leaves. */
export function routThose(
  umpire: Umpire,
  seat: Seat,
  fails: (unit: Unit, strain: number) => boolean,
): Unit[] {
  const { content } = umpire;
  const { units } = umpire.state.board;
  const routed = units.filter(
    (unit) =>
      unit.seat === seat &&
      fails(unit, unit.fatigue + (dreadOf(content, units, unit) ? content.settings.dread : 0)),
  );
  for (const unit of routed) {
    umpire.tell({
      type: 'routs',
      unit: unit.id,
      dread: !fails(unit, unit.fatigue),
      system: content.settings.morale,
    });
    removeUnit(umpire, unit, 'routed');
  }
  return routed;
}
