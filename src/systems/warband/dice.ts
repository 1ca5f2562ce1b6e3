import type { Chance, Dice } from '../../dice/chance.ts';
import type { Fate } from './events.ts';
import type { Settings } from './settings/index.ts';

export const SIDES = 6;
const ONE_DIE: Dice = { dice: 1, sides: SIDES };

export function rollDie(chance: Chance): number {
  return chance.total(ONE_DIE);
}

/** W2: a 1 always fails and a 6 always succeeds. */
export function faceNeeded(quality: number): number {
  return Math.max(2, Math.min(SIDES, quality));
}

/** W2: how many of the dice reach a Quality. */
export function rollQuality(chance: Chance, quality: number, dice: number): number {
  return chance.successes([{ dice, sides: SIDES, need: faceNeeded(quality) }]);
}

/** W16: one failure is enough, whether to suffer a debuff or to spoil a control spell. */
export function spellWorks(type: 'debuff' | 'control', failures: number): boolean {
  return type === 'debuff' ? failures > 0 : failures === 0;
}

/** One side of an opposed roll: all that decides it, bar the die. */
export interface Fighter {
  /** Combat, after modifiers. */
  score: number;
  /** Losing by no more than this is a tie. */
  armour: number;
  helpless: boolean;
  /** The die that its win needs to count. */
  strikesOn: number;
  slays: boolean;
  savage: boolean;
  drains: boolean;
}

/** The `strikesOn` of a figure that can do no harm. */
export const NEVER = SIDES + 1;

export function plainFighter(score: number): Fighter {
  return { score, armour: 0, helpless: false, strikesOn: 1, slays: false, savage: false, drains: false };
}

/** W5, W6: what one side's roll does to the other, which is nothing unless it wins. Totals have no floor. */
export function fateOf(
  settings: Settings,
  winner: Fighter,
  die: number,
  loser: Fighter,
  loserDie: number,
): Fate {
  const won = winner.score + die;
  const lost = loser.score + loserDie;
  if (won - lost <= Math.max(0, loser.armour) || die < winner.strikesOn) return 'none';
  if (winner.drains) return 'drained';
  const doubled = won >= settings.killRatio * lost;
  if (won >= settings.gruesomeRatio * lost || (doubled && (winner.savage || loser.helpless)))
    return 'gruesome';
  if (doubled || loser.helpless || winner.slays) return 'killed';
  return die % 2 === 1 ? 'recoils' : 'falls';
}
