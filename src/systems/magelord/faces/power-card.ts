import type { Dye } from '../../../contract/art/pigments.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import type { Words } from '../messages/index.ts';
import type { Aim, MagelordPack, PowerEntry } from '../pack/schema.ts';
import { describeEffects, describeRule, rulesGivenBy } from './describe.ts';
import { sigil } from './sigil.ts';

/** The frame tells whom a power is for at a glance. */
const DYE_OF_AIM: Readonly<Record<Aim, Dye>> = { enemy: 'red', friend: 'blue', self: 'gold' };

export function powerCard(
  pack: MagelordPack,
  power: PowerEntry,
  words: Words,
  stock?: CardStock,
): FittedFace {
  const { target, need, range, radius, summary } = power;
  const dye = DYE_OF_AIM[target];
  return profileCard(
    {
      name: words.read(power.name),
      dye,
      picture: (box) => sigil(power.effects[0]!.do, dye, box),
      numbers: [
        { name: words.say('fact.need'), value: `${need}+` },
        ...(target === 'self'
          ? []
          : [{ name: words.say('fact.range'), value: words.say('length', { length: range }) }]),
        ...(radius > 0
          ? [{ name: words.say('fact.radius'), value: words.say('length', { length: radius }) }]
          : []),
      ],
      text: [
        { text: describeEffects(pack, power, words), style: 'strong' },
        ...rulesGivenBy(power).map((id) => describeRule(pack, id, words)),
        ...(summary ? [{ text: words.read(summary), style: 'aside' as const }] : []),
      ],
    },
    stock,
  );
}
