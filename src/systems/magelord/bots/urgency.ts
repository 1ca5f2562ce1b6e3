import { gapFrom } from '../../../field/discs.ts';
import { INCH } from '../../../field/length.ts';
import { nearestEnemy } from '../conjuring.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { powersLeft } from '../powers.ts';
import type { Board, Figure } from '../state.ts';

/** The fighters go first, then the mage who must keep them in reach, then its relay, and last those who can screen it. */
export function moveOrder(content: Content, board: Board, figure: Figure): number {
  const { mage, commander, move, range } = profileOf(content, figure);
  if (mage || commander) return mage ? 2 : 1;
  const enemy = nearestEnemy(board, figure);
  const gap = enemy ? gapFrom(figure, figure, enemy) : 0;
  return (gap <= move && range === 0 ? 3 : 0) + 1 / (2 + gap / INCH);
}

/** A power may help every attack, so it goes first. Shots go last, since they can pick from the survivors. */
export function attackOrder(content: Content, board: Board, figure: Figure): number {
  if (powersLeft(content, board, figure).length > 0) return 2;
  return profileOf(content, figure).range === 0 ? 1 : 0;
}
