import { describeAbility } from '../../../content/abilities.ts';
import type { AttritionPack } from '../pack.ts';
import { abilityEdge, vocabulary, type Edge } from '../vocabulary.ts';
import type { Paragraph } from '../../../contract/cards/lettering.ts';
import type { CardWords } from './messages.ts';
import { DYES } from '../../../contract/art/pigments.ts';

export interface WrittenAbility {
  name: string;
  effect: string;
  edge: Edge;
}

export function writeAbilities(
  pack: AttritionPack,
  ids: readonly string[],
  words: CardWords,
): WrittenAbility[] {
  return ids.map((id) => {
    const ability = pack.abilities[id]!;
    const effect = words.read(describeAbility(vocabulary, ability));
    return { name: words.read(ability.name), effect, edge: abilityEdge(ability) };
  });
}

/** Each name is a rubric, in red, over what it does. */
export function rubricated(abilities: readonly WrittenAbility[]): Paragraph[] {
  return abilities.flatMap(({ name, effect }) => [
    { text: name, bold: true, colour: DYES.red, apart: true },
    { text: effect },
  ]);
}

export function inSentences(abilities: readonly WrittenAbility[], words: CardWords): string[] {
  return abilities.map(({ name, effect }) => words.say('ability', { name, effect }));
}
