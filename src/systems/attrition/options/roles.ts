import type { Content } from '../pack/content.ts';
import { roleOf, type AttritionPack, type ColourCard } from '../pack/schema.ts';
import { bearsStratagem } from './deck.ts';

export type Part = ReturnType<typeof roleOf> | 'stratagem' | 'spell' | 'brought' | 'skill';

/** A2, A28, A31: what a card is for. One that is numbered as a companion may serve only a mage or a stratagem. */
export function partOf(pack: AttritionPack, number: number, card: ColourCard): Part {
  const role = roleOf(number, card);
  if (role === 'command' && bearsStratagem(pack, card)) return 'stratagem';
  if (role !== 'companion') return role;
  const golds = Object.values(pack.cards).filter((some) => some.colour === 'gold');
  if (golds.some(({ companions }) => companions.includes(number))) return role;
  if (golds.some(({ spells }) => spells?.includes(number))) return 'spell';
  const units = Object.values(pack.scenarios).flatMap(({ sides }) => sides.flatMap((side) => side.units));
  if (units.some(({ skills }) => skills?.includes(number))) return 'skill';
  return Object.values(pack.abilities).some((ability) => ability.card === number) ? 'brought' : role;
}

/** The cards that a battle starts with, in hands, in decks and beside mages. */
export function startingCards({ deck, profiles }: Content): number[] {
  return [
    ...deck,
    ...profiles.flatMap(({ number, cards, gold }) => [number, ...cards, ...(gold.spells ?? [])]),
  ];
}

/** A28: the cards that a battle's stratagems can bring in. */
export function broughtCards(content: Content): number[] {
  const { pack, settings } = content;
  const cards = new Set(settings.stratagems ? startingCards(content) : []);
  const brought = new Set<number>();
  // A card that is brought in may bear a stratagem of its own, and a set's loop takes in what is added to it.
  for (const number of cards) {
    for (const id of pack.cards[number]!.abilities) {
      const { card } = pack.abilities[id]!;
      if (card === undefined) continue;
      brought.add(card);
      cards.add(card);
    }
  }
  return [...brought];
}
