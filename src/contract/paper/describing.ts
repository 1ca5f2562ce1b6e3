import { describeAbility, type Vocabulary } from '../../content/abilities.ts';
import type { Pack } from '../../content/pack.ts';
import type { Words } from '../../text/words.ts';

/** Something that a unit has, such as a weapon or an ability, and what it does. */
export interface Named {
  name: string;
  text: string;
}

/** What describing a unit needs, in a battle or out of one. */
export interface Reader<P, S, W> {
  pack: P;
  settings: S;
  words: W;
}

/** Each of some abilities once. */
export function namedAbilities(
  { abilities }: Pick<Pack, 'abilities'>,
  ids: readonly string[],
  vocabulary: Vocabulary,
  words: Pick<Words, 'read'>,
): Named[] {
  return [...new Set(ids)].flatMap((id) => {
    const ability = abilities[id];
    return ability
      ? { name: words.read(ability.name), text: words.read(describeAbility(vocabulary, ability)) }
      : [];
  });
}

/** Those that read alike are kept once. */
export function distinct(entries: readonly Named[]): Named[] {
  return [...new Map(entries.map((entry) => [`${entry.name}\n${entry.text}`, entry])).values()];
}

/** "Pike, Steady", or a dash for none. */
export function namesIn(entries: readonly Pick<Named, 'name'>[]): string {
  return entries.map(({ name }) => name).join(', ') || '–';
}

/** "Hussars (Lances, Wings)". */
export function withTraits(name: string, traits: readonly Named[]): string {
  return traits.length === 0 ? name : `${name} (${namesIn(traits)})`;
}
