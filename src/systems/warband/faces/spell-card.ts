import { faceOf, type FittedFace } from '../../../contract/art/face.ts';
import { letter } from '../../../contract/art/lettering.ts';
import { divider, initial, panel } from '../../../contract/art/ornament.ts';
import { DYES, OCHRE, placed, type Dye } from '../../../contract/art/pigments.ts';
import type { SpellEntry, SpellType } from '../magic/spell.ts';
import type { WarbandPack } from '../pack.ts';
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
const COLUMN = { x: 46, width: 348 };

export function spellCard(pack: WarbandPack, spell: SpellEntry, words: CardWords): FittedFace {
  const name = words.read(spell.name);
  const dye = DYE_OF_TYPE[spell.type];
  const type = words.say(`type.${spell.type}`);
  const effects = describeEffects(pack, spell, words);
  const terms = [words.say(`roll.${spell.type}`), ...describeLimits(spell, words)].join(' ');
  const rules = [...new Set(spell.effects.flatMap((effect) => effect.rules))];
  const glosses = (rules.length > MOST_GLOSSES ? [] : rules).map((id) =>
    words.say('named', { name: pack.abilities[id]!.name, text: describeRule(pack, id, words) }),
  );
  const text = [
    ...effects.map((effect) => ({ text: effect, bold: true, apart: true })),
    ...glosses.map((gloss) => ({ text: gloss, colour: DYES.red, apart: true })),
    { text: terms, apart: true },
    ...(spell.summary ? [{ text: words.read(spell.summary), colour: OCHRE, apart: true }] : []),
  ];
  return faceOf(
    dye,
    name,
    [words.say('named', { name, text: `${type}.` }), ...effects, ...glosses, terms],
    [
      panel({ x: 26, y: 26, width: 388, height: 628 }),
      placed(220, 112, initial(name, dye === 'gold' ? 'blue' : dye)),
      letter([{ text: name, bold: true }], { ...COLUMN, y: 186, height: 60 }, 46),
      letter([{ text: type, bold: true, colour: DYES.red }], { ...COLUMN, y: 244, height: 34 }, 28),
      divider(220, 294, dye),
      letter(text, { ...COLUMN, y: 310, height: 330 }, 29),
    ],
  );
}
