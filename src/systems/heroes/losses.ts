import type { Content } from './pack/content.ts';
import { ALLIES, type Camp, type State, type Umpire } from './state.ts';
import { LADDER, type Order } from './terms.ts';

type Pair = readonly [winner: number, loser: number];

/** H2: size steps lost, by the winner's order and then the loser's. */
export const LOSSES: Readonly<Record<Order, Readonly<Record<Order, Pair>>>> = {
  charge: { charge: [2, 3], assault: [1, 2], hold: [2, 1], withdraw: [0, 1], flee: [0, 2] },
  assault: { charge: [1, 1], assault: [1, 1], hold: [0, 1], withdraw: [0, 1], flee: [0, 1] },
  hold: { charge: [0, 2], assault: [0, 1], hold: [0, 1], withdraw: [0, 0], flee: [0, 0] },
  withdraw: { charge: [1, 1], assault: [0, 0], hold: [0, 0], withdraw: [0, 0], flee: [0, 0] },
  flee: { charge: [1, 0], assault: [0, 0], hold: [0, 0], withdraw: [0, 0], flee: [0, 0] },
};

export function lossesOf({ losses }: Pick<Content, 'losses'>, winner: Order, loser: Order): Pair {
  const changed = losses[winner]?.[loser];
  return changed ? [changed.winner, changed.loser] : LOSSES[winner][loser];
}

/** H2: what a clash costs the allies and the enemy. */
export function costOf(content: Content, clash: State['clash']): readonly [number, number] {
  if (!clash || clash.outcome === 'standoff') return [0, 0];
  const [allies, enemy] = clash.orders;
  if (clash.outcome === 'victory') return lossesOf(content, allies, enemy);
  const [winner, loser] = lossesOf(content, enemy, allies);
  return [loser, winner];
}

/** H2: what the armies have still to pay for this turn. */
export function costDue(content: Content, clash: State['clash']): readonly [number, number] {
  return content.settings.lossesTaken === 'last' ? costOf(content, clash) : [0, 0];
}

/** The army in victory, if either is. */
export function victorOf(clash: State['clash']): Camp | null {
  if (!clash || clash.outcome === 'standoff') return null;
  return clash.outcome === 'victory' ? ALLIES : 1;
}

export function shiftMorale(umpire: Umpire, camp: Camp, steps: number): void {
  const army = umpire.state.armies[camp];
  const morale = Math.max(0, Math.min(LADDER.length - 1, army.morale + steps));
  if (morale === army.morale) return;
  umpire.tell({ type: 'morale', army: camp, change: morale - army.morale, morale });
  army.morale = morale;
}

/** H3: heavy losses at one blow also cost morale. */
export function loseSize(umpire: Umpire, camp: Camp, most: number): void {
  const army = umpire.state.armies[camp];
  const steps = Math.min(army.size, most);
  if (steps === 0) return;
  army.size -= steps;
  umpire.tell({ type: 'losses', army: camp, steps, size: army.size });
  if (steps >= umpire.content.settings.shock) shiftMorale(umpire, camp, -1);
}
