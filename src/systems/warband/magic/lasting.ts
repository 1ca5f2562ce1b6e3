import { dieIfSpent } from '../losses.ts';
import type { Figure, Umpire } from '../state.ts';
import type { Invocation } from './invocation.ts';
import type { Enchantment, Lasting } from './spell.ts';

export function lastingOf({ caster, spell }: Invocation): Lasting {
  return { spell: spell.id, side: caster.side, turns: spell.lasts === 'battle' ? null : spell.lasts };
}

export function blankEnchantment(invocation: Invocation): Enchantment {
  const { spell, side, turns } = lastingOf(invocation);
  return { spell, side, turns, quality: 0, combat: 0, move: 0, given: [], removed: [], charmed: false };
}

/** W10, W16: a figure fights for whoever charmed it last, and dies if its Quality is now worse than 6+. */
function settle(umpire: Umpire, figure: Figure): void {
  figure.side = figure.enchantments.findLast(({ charmed }) => charmed)?.side ?? figure.owner;
  dieIfSpent(umpire, figure);
}

/** A spell that runs out is renewed by a second casting; one that is permanent adds to the first. */
export function lay(umpire: Umpire, figure: Figure, enchantment: Enchantment): void {
  const kept = figure.enchantments.filter(
    ({ spell, turns }) => spell !== enchantment.spell || turns === null,
  );
  figure.enchantments = [...kept, enchantment];
  if (umpire.heard)
    umpire.tell({ type: 'enchanted', figure: figure.id, enchantment: structuredClone(enchantment) });
  settle(umpire, figure);
}

export function lift(umpire: Umpire, figure: Figure, ends: (enchantment: Enchantment) => boolean): void {
  const ended = figure.enchantments.filter(ends);
  if (ended.length === 0) return;
  figure.enchantments = figure.enchantments.filter((enchantment) => !ended.includes(enchantment));
  for (const { spell } of ended) umpire.tell({ type: 'spellEnds', spell, figure: figure.id });
  settle(umpire, figure);
}

function age(lasting: Lasting, side: string): void {
  if (lasting.side === side && lasting.turns !== null) lasting.turns--;
}

function isSpent({ turns }: Lasting): boolean {
  return turns === 0;
}

/** W18: spells run out at the start of their caster's turn. */
export function ageSpells(umpire: Umpire, side: string): void {
  const { board } = umpire.state;
  for (const figure of board.figures.filter(({ enchantments }) => enchantments.length > 0)) {
    for (const enchantment of figure.enchantments) age(enchantment, side);
    lift(umpire, figure, isSpent);
  }
  for (const piece of board.conjured) {
    age(piece, side);
    if (isSpent(piece)) umpire.tell({ type: 'spellEnds', spell: piece.spell, figure: null });
  }
  board.conjured = board.conjured.filter((piece) => !isSpent(piece));
}
