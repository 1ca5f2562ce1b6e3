import { attackOf, mannerOf, targetsOf, type Attack } from '../attacks.ts';
import { profileOf, type Content } from '../pack/content.ts';
import type { Manner } from '../events.ts';
import { chanceToHit } from '../odds.ts';
import type { Board, Figure } from '../state.ts';

// A captain counts in points.

/** A mage whose death ends the battle is worth this many times its cost. */
const VITAL = 3;
/** A summoned figure scores nothing, but still fights. */
const SUMMONED = 0.55;
/** The share of a figure's worth that goes with its last point of Life, since only the dead score. */
const LAST_BREATH = 0.25;

/** How much a first wound counts, beside the average wound. */
const WOUNDS = 0.6;
const MAGE_WOUNDS = 0.15;

export function worthOf(content: Content, figure: Figure): number {
  const { mage, cost } = profileOf(content, figure);
  const { mageIsVital, summonedScore } = content.settings;
  return cost * (mage && mageIsVital ? VITAL : figure.summoned && !summonedScore ? SUMMONED : 1);
}

/** What a figure is still worth with so much Life. Each wound takes more than the one before. */
export function worthWith(content: Content, figure: Figure, life: number): number {
  if (life <= 0) return 0;
  const hurt = 1 - Math.min(1, life / profileOf(content, figure).life);
  // A mage is hard to finish, so that its first wounds matter little.
  const early = profileOf(content, figure).mage ? MAGE_WOUNDS : WOUNDS;
  return worthOf(content, figure) * (1 - (1 - LAST_BREATH) * hurt * (early + (1 - early) * hurt));
}

export function lossOf(content: Content, figure: Figure, life: number): number {
  return worthWith(content, figure, figure.life) - worthWith(content, figure, figure.life - life);
}

/** The Life that an attack is expected to take, were there no end to it. */
export function expectedLife({ attack, defence, damage, blows }: Attack): number {
  return chanceToHit(attack, defence) * damage * blows;
}

export function gainOf(content: Content, target: Figure, { attack, defence, damage, blows }: Attack): number {
  const chance = chanceToHit(attack, defence);
  const loss = lossOf(content, target, damage);
  return target.life <= damage && blows > 1
    ? (1 - (1 - chance) * (1 - chance)) * loss
    : chance * blows * loss;
}

export function attackGain(
  content: Content,
  board: Board,
  figure: Figure,
  target: Figure,
  manner: Manner,
): number {
  return gainOf(content, target, attackOf(content, board, figure, target, manner));
}

export interface Blow {
  target: Figure;
  gain: number;
}

/** The attacks that a figure has from where it stands. */
export function blowsOf(content: Content, board: Board, figure: Figure): Blow[] {
  return targetsOf(content, board, figure).map((target) => ({
    target,
    gain: attackGain(content, board, figure, target, mannerOf(figure, target)),
  }));
}

export function bestGain(content: Content, board: Board, figure: Figure): number {
  return blowsOf(content, board, figure).reduce((most, { gain }) => Math.max(most, gain), 0);
}
