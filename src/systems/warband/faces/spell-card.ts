import type { Dye } from '../../../contract/art/pigments.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import type { SpellEntry, SpellType } from '../magic/spell.ts';
import type { WarbandPack } from '../pack/schema.ts';
import { describeEffects, describeLimits, describeRule } from './describe.ts';
import type { CardWords } from './messages.ts';

const DYE_OF_TYPE: Readonly<Record<SpellType, Dye>> = {
  attack: 'red',
  debuff: 'blue',
  buff: 'green',
  control: 'gold',
};
/** A spell that names more special rules than this has no room to explain them. */
const MOST_GLOSSES = 2;

export function spellCard(
  pack: WarbandPack,
  spell: SpellEntry,
  words: CardWords,
  stock: CardStock,
): FittedFace {
  const rules = [...new Set(spell.effects.flatMap((effect) => effect.rules))];
  const glosses = (rules.length > MOST_GLOSSES ? [] : rules).map((id) => ({
    name: words.read(pack.abilities[id]!.name),
    text: describeRule(pack, id, words),
  }));
  return profileCard(
    {
      name: words.read(spell.name),
      subtitle: words.say(`type.${spell.type}`),
      dye: DYE_OF_TYPE[spell.type],
      text: [
        ...describeEffects(pack, spell, words).map((text) => ({ text, style: 'strong' as const })),
        ...glosses,
        { text: [words.say(`roll.${spell.type}`), ...describeLimits(spell, words)].join(' ') },
        ...(spell.summary ? [{ text: words.read(spell.summary), style: 'aside' as const }] : []),
      ],
    },
    stock,
  );
}
