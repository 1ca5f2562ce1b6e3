import type { Chance } from '../../dice/chance.ts';
import { otherSeat, type Seat } from '../../engine/seats.ts';
import type { Amount } from './settings/amounts.ts';
import type { Settings } from './settings/index.ts';

export const SIDES = 6;
const ONE_DIE = { dice: 1, sides: SIDES };
const TWO_DICE = { dice: 2, sides: SIDES };
/** P7, P8: a 1 always fails. */
const EASIEST = 2;

export function rollDie(chance: Chance): number {
  return chance.total(ONE_DIE);
}

/** The total of so many rolls. A d2 or a d3 is read from an ordinary die. */
export function rollAmount(chance: Chance, amount: Amount, times = 1): number {
  if (amount === '1' || times === 0) return times;
  if (amount !== 'd2' && amount !== 'd3')
    return chance.total({ dice: times * (amount === 'd6' ? 1 : amount === '2d6' ? 2 : 3), sides: SIDES });
  let total = 0;
  for (let die = 0; die < times; die++) total += Math.ceil(rollDie(chance) / (amount === 'd2' ? 3 : 2));
  return total;
}

/** The last dice of this turn, which were all one side's. */
export interface Run {
  seat: Seat;
  length: number;
  /** No other die came before them. */
  opening: boolean;
}

export function noRun(): Run {
  return { seat: 0, length: 0, opening: true };
}

function nextSeat(chance: Chance, settings: Settings, bag: readonly [number, number], run: Run): Seat {
  if (bag[0] === 0) return 1;
  if (bag[1] === 0) return 0;
  if (run.opening && run.seat === 0 && run.length < settings.openingRun) return 0;
  if (settings.longestRun > 0 && run.length >= settings.longestRun) return otherSeat(run.seat);
  return chance.draw(bag) as Seat;
}

/** P2: the run that the next die from the bag starts or adds to. */
export function drawDie(chance: Chance, settings: Settings, bag: readonly [number, number], run: Run): Run {
  const seat = nextSeat(chance, settings, bag, run);
  if (seat === run.seat || run.length === 0) return { seat, length: run.length + 1, opening: run.opening };
  return { seat, length: 1, opening: false };
}

/** P5: there is no floor, and no automatic pass. */
export function rollMorale(chance: Chance, morale: number): boolean {
  return chance.total(TWO_DICE) <= morale;
}

export type Obedience = 'obeys' | 'down' | 'blunders';

/** P6: `morale` has had the pins taken from it. */
export function rollOrderTest(chance: Chance, morale: number, pins: number): Obedience {
  if (pins === 0) return 'obeys';
  const total = chance.total(TWO_DICE);
  if (total === 2 * SIDES) return 'blunders';
  return total <= morale ? 'obeys' : 'down';
}

/** P7, P8: the face that a die needs once something is added to it. */
export function needFor(value: number, added: number): number {
  return Math.max(EASIEST, value - added);
}

/** P7: 7 or worse needs a 6, and then another. */
export function rollToHit(chance: Chance, shots: number, need: number): number {
  const hits = chance.successes([{ dice: shots, sides: SIDES, need: Math.min(SIDES, need) }]);
  return need > SIDES && hits > 0 ? chance.successes([{ dice: hits, sides: SIDES, need: SIDES }]) : hits;
}

/** P8, P11: how many hits do damage. */
export function rollDamage(chance: Chance, hits: number, need: number): number {
  return hits === 0 || need > SIDES ? 0 : chance.successes([{ dice: hits, sides: SIDES, need }]);
}

export type Effect = 'stunned' | 'immobilised' | 'burning' | 'destroyed';

function effectOf(settings: Settings, total: number): Effect {
  if (total <= settings.stunnedUpTo) return 'stunned';
  if (total <= settings.immobilisedUpTo) return 'immobilised';
  return total <= settings.burningUpTo ? 'burning' : 'destroyed';
}

/** P8: by how much one hit beats a vehicle's damage value; negative if it does no damage. */
export function rollMargin(chance: Chance, damageValue: number, penetration: number): number {
  const die = rollDie(chance);
  return die < EASIEST ? -1 : die + penetration - damageValue;
}

/** P10. */
export function rollEffects(chance: Chance, settings: Settings, margin: number): Effect[] {
  if (margin < 0) return [];
  const first = effectOf(settings, rollDie(chance) - (margin === 0 ? settings.glancingPenalty : 0));
  return margin >= settings.crushingMargin ? [first, effectOf(settings, rollDie(chance))] : [first];
}
