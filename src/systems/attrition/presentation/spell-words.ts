import { abilityText } from '../faces/describe.ts';
import type { Phrases } from './phrases.ts';

/** A31: what the abilities on a lent card do. */
export function spellEffects({ content: { pack }, words }: Phrases, card: number): string {
  return pack.cards[card]!.abilities.map((id) => words.read(abilityText(pack, id))).join(' ');
}
