import { describeAbility } from '../../../content/abilities.ts';
import type { Text } from '../../../text/language.ts';
import { textsFrom } from '../../../text/words.ts';
import { isStratagem } from '../options/points.ts';
import type { AttritionPack, UnitCard } from '../pack/schema.ts';
import { vocabularyOf } from '../versions/wording.ts';
import { abilityEdge, type Edge } from '../vocabulary.ts';
import type { Paragraph } from '../../../contract/cards/lettering.ts';
import { numeral, type CardWords } from './messages.ts';
import { DYES } from '../../../contract/art/pigments.ts';

export interface WrittenAbility {
  name: string;
  effect: string;
  edge: Edge;
}

const say = textsFrom({
  stratagem: { en: 'Stratagem. {effects}', fr: 'Stratagème. {effects}' },
  named: {
    en: '{effects} New card: {name} ({number}).',
    fr: '{effects} Nouvelle carte\u00a0: {name} ({number}).',
  },
});

/** What an ability does and, for a stratagem, that it is one and which card it brings in (A28). */
export function abilityText(pack: AttritionPack, id: string): Text {
  const ability = pack.abilities[id]!;
  const effects = describeAbility(vocabularyOf(pack), ability);
  if (!isStratagem(ability)) return effects;
  const text = say('stratagem', { effects });
  if (ability.card === undefined) return text;
  return say('named', { effects: text, name: pack.cards[ability.card]!.name, number: numeral(ability.card) });
}

export function writeAbilities(
  pack: AttritionPack,
  ids: readonly string[],
  words: CardWords,
): WrittenAbility[] {
  return ids.map((id) => {
    const ability = pack.abilities[id]!;
    const effect = words.read(abilityText(pack, id));
    return { name: words.read(ability.name), effect, edge: abilityEdge(ability) };
  });
}

/** A31: a mage's spells, written as one more ability. */
export function writeSpells({ spells = [] }: UnitCard, words: CardWords): WrittenAbility[] {
  if (spells.length === 0) return [];
  const effect = words.say('lends', { spells: words.list(spells.map(numeral)) });
  return [{ name: words.say('mage'), effect, edge: 'morale' }];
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
