import type { AttritionPack, ColourCard } from '../pack/schema.ts';
import { isStratagem } from './points.ts';

/** The blank takes the highest free number from this one down, or else the lowest above it. */
const BLANK_NUMBER = 39;
const COMMAND_NUMBERS = 99;

export function isBlank({ shoot, melee, morale, abilities }: ColourCard): boolean {
  return shoot + melee + morale + abilities.length === 0;
}

/** A27: the pack with its blank cards, so that any pack can be played with bluff. */
export function withBlanks(pack: AttritionPack): AttritionPack {
  const copies = pack.settings.bluff ? Number(pack.settings.blankCards) : 0;
  if (!(copies > 0)) return pack;
  const numbers = Array.from({ length: COMMAND_NUMBERS }, (_, index) =>
    index < BLANK_NUMBER ? BLANK_NUMBER - index : index + 1,
  );
  const number = numbers.find((some) => !pack.cards[some]);
  if (number === undefined) return pack;
  const name = { en: 'Blank', fr: 'Carte blanche' };
  const blank: ColourCard = { name, colour: 'green', shoot: 0, melee: 0, morale: 0, abilities: [], copies };
  return { ...pack, cards: { ...pack.cards, [number]: blank } };
}

export function bearsStratagem(
  pack: AttritionPack,
  { abilities }: { abilities: readonly string[] },
): boolean {
  return abilities.some((id) => isStratagem(pack.abilities[id]!));
}

/** A28: a command card with a stratagem stays in the box unless the rule is played. */
export function inDeck(pack: AttritionPack, card: ColourCard): boolean {
  return pack.settings.stratagems === true || !bearsStratagem(pack, card);
}
