import { totalAt } from '../../content/abilities.ts';
import { within } from '../../field/body.ts';
import { profileOf, type Content } from './pack/content.ts';
import { faceNeeded, rollQuality } from './dice.ts';
import type { Tested } from './events.ts';
import type { RollKey } from './questions.ts';
import { bonusAt, noteRules } from './special-rules.ts';
import { helpless, type Board, type Figure, type Umpire } from './state.ts';

/** The Quality rolls that a special rule can bear on. */
export type Purpose = 'activation' | 'morale' | 'resistance';

/** W10, W21: with wounds, poison and spells. Worse than 6+ is death. */
export function qualityOf(content: Content, figure: Figure): number {
  const own = profileOf(content, figure).quality;
  let quality = own + figure.wounds + (figure.poisoned ? content.settings.poisonQuality : 0);
  for (const enchantment of figure.enchantments) quality -= enchantment.quality;
  return Math.max(Math.min(own, content.settings.bestQuality), quality);
}

/** W21. */
export function combatOf(content: Content, figure: Figure): number {
  const own = profileOf(content, figure).combat;
  let combat = own;
  for (const enchantment of figure.enchantments) combat += enchantment.combat;
  return Math.max(0, Math.min(Math.max(own, content.settings.mostCombat), combat));
}

/** W9, W12: what one figure's presence is worth to another, wherever they stand. */
export function inspiration(content: Content, leader: Figure, figure: Figure): number {
  return totalAt(profileOf(content, leader).modifiers, 'inspires', profileOf(content, figure).facts);
}

/** W9: whether a leader can be heeded by a figure. It must be active, and within Long. */
export function heeds(content: Content, figure: Figure, leader: Figure): boolean {
  return (
    leader.side === figure.side &&
    leader.id !== figure.id &&
    !helpless(leader) &&
    !profileOf(content, figure).animal &&
    within(leader, figure, content.reach.command)
  );
}

/** W9: the leader that inspires a figure most. Their bonuses do not add up. */
export function leaderOf(content: Content, board: Board, figure: Figure): Figure | undefined {
  let leader: Figure | undefined;
  let best = 0;
  for (const other of board.figures) {
    if (other.side !== figure.side || !profileOf(content, other).leader || !heeds(content, figure, other))
      continue;
    const bonus = inspiration(content, other, figure);
    if (bonus <= best) continue;
    leader = other;
    best = bonus;
  }
  return leader;
}

/** The face that a figure's Quality dice need. */
export function needOf(content: Content, board: Board, figure: Figure, purpose?: Purpose): number {
  const leader = leaderOf(content, board, figure);
  const led = leader ? inspiration(content, leader, figure) : 0;
  return faceNeeded(
    qualityOf(content, figure) - led - (purpose ? bonusAt(content, board, figure, purpose) : 0),
  );
}

/** The caller logs the roll with its next event, which the faces are attached to. */
export function testQuality(
  umpire: Umpire,
  figure: Figure,
  key: RollKey,
  dice: number,
  purpose?: Purpose,
  bonus = 0,
): Tested {
  const { content } = umpire;
  const { board } = umpire.state;
  if (umpire.heard) {
    const leader = leaderOf(content, board, figure);
    if (leader) noteRules(umpire, leader, 'inspires', profileOf(content, figure).facts);
    if (purpose) noteRules(umpire, figure, purpose);
  }
  const need = faceNeeded(needOf(content, board, figure, purpose) - bonus);
  const successes = rollQuality(umpire.chance(figure.side, key), need, dice);
  return { figure: figure.id, dice, need, failures: dice - successes };
}
