import type { Chance } from '../../dice/chance.ts';
import type { Settings } from './settings/index.ts';

export const SIDES = 6;

export interface Bag {
  blue: number;
  red: number;
}

/** C7: how many of the dice drawn are red. It leaves the bag as it was. */
export function drawReds(chance: Chance, { blue, red }: Bag, dice: number): number {
  const drawn = Math.min(dice, blue + red);
  let reds = 0;
  for (let die = 0; die < drawn; die++) reds += chance.draw([blue - die + reds, red - reds]);
  return reds;
}

export function rollFailures(chance: Chance, dice: number, need: number, colour?: string): number {
  return (
    dice - chance.successes([colour ? { dice, sides: SIDES, need, colour } : { dice, sides: SIDES, need }])
  );
}

/** C15: what an attack stands to do. */
export interface Blow {
  allowance: number;
  /** If it lands with some failure. */
  fatigue: number;
}

export function fatigueFrom(settings: Settings, { allowance, fatigue }: Blow, failures: number): number {
  if (failures > allowance) return 0;
  return failures === 0 ? fatigue + settings.flawlessFatigue : fatigue;
}

export const LINES = ['none', 'quarter', 'half', 'threeQuarters', 'all'] as const;
export type Line = (typeof LINES)[number];

/** C20: the highest quarter of the army's starting units that the failures are strictly over. */
export function linePassed(failures: number, units: number): Line {
  return LINES.findLast((_, quarters) => 4 * failures > quarters * units) ?? 'none';
}

const COLOURS = ['white', 'green', 'blue', 'black', 'red'] as const;
export type Colour = (typeof COLOURS)[number];

/** C21: the losses at which an army takes each colour. */
export function thresholdsOf(settings: Settings, total: number): number[] {
  return COLOURS.map((_, index) => Math.ceil((total * index * settings.colourPercent) / 100));
}

export function colourOf(settings: Settings, total: number, lost: number): Colour {
  return COLOURS[thresholdsOf(settings, total).findLastIndex((threshold) => lost >= threshold)]!;
}

/** C22: the failures. */
export function rollColour(chance: Chance, settings: Settings, colour: Colour, dice: number): number {
  return rollFailures(chance, dice, settings[`${colour}Need`], colour);
}

/** C19: what a destroyed unit adds to its army's bag. */
export function redsForLoss({ redsAdded, morale, redUnderColours }: Settings): number {
  return morale === 'pool' || redUnderColours ? redsAdded : 0;
}
