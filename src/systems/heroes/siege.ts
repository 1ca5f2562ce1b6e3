import { loseSize, shiftMorale, victorOf } from './losses.ts';
import { isAttack } from './orders.ts';
import { ALLIES, other, type Camp, type Umpire } from './state.ts';
import { RANGES } from './terms.ts';

export function breach(umpire: Umpire, camp: Camp): void {
  const army = umpire.state.armies[camp];
  if (army.walls === 0) return;
  army.walls = 0;
  umpire.tell({ type: 'breached', army: camp });
}

/** H3: only a victorious charge or assault tells on walls. */
export function batterWalls(umpire: Umpire): void {
  const { clash, armies } = umpire.state;
  const victor = victorOf(clash);
  if (victor === null || !isAttack(clash!.orders[victor])) return;
  const camp = other(victor);
  if (armies[camp].walls === 0) return;
  if (++armies[camp].battered >= umpire.content.settings.breachAfter) breach(umpire, camp);
  else umpire.tell({ type: 'battered', army: camp });
}

/** The players are not told what the enemy has left. */
export function shiftSupplies(umpire: Umpire, camp: Camp, days: number): void {
  const army = umpire.state.armies[camp];
  if (army.supplies === null) return;
  army.supplies = Math.max(0, Math.min(RANGES.supplies[1], army.supplies + days));
  const only = camp === ALLIES ? undefined : umpire.content.sides[ALLIES];
  umpire.tell({ type: 'supplies', army: camp, days: army.supplies }, only);
}

/** H3: at the end of a day an army eats, or goes hungry. */
export function eat(umpire: Umpire, camp: Camp): void {
  if (umpire.state.armies[camp].supplies !== 0) {
    shiftSupplies(umpire, camp, -1);
    return;
  }
  const { hungerSize, hungerMorale } = umpire.content.settings;
  umpire.tell({ type: 'hunger', army: camp });
  loseSize(umpire, camp, hungerSize);
  shiftMorale(umpire, camp, -hungerMorale);
}
