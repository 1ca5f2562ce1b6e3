import { profileCard } from '../../../contract/cards/profile-card.ts';
import { namedAbilities, type Named } from '../../../contract/paper/describing.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { moraleValueOf } from '../pack/content.ts';
import { FORMATIONS, isPreferred } from '../formations.ts';
import type { Words } from '../messages/index.ts';
import type { ChargePack, TroopEntry } from '../pack/schema.ts';
import { vocabulary } from '../vocabulary.ts';

/** The frame tells the value at a glance. */
const DYE_OF_VALUE: Readonly<Record<number, 'gold' | 'blue' | 'green'>> = {
  2: 'gold',
  3: 'blue',
  4: 'green',
};

export function formationsOf(entry: TroopEntry, words: Words): string {
  const formations = FORMATIONS.filter((formation) => isPreferred(entry, formation));
  return words.list(
    formations.map((formation) => words.say('formation', { formation })),
    'or',
  );
}

export function attributesOf(pack: ChargePack, { attributes }: TroopEntry, words: Words): Named[] {
  return namedAbilities(pack, attributes, vocabulary, words);
}

export function troopCard(
  pack: ChargePack,
  entry: TroopEntry,
  livery: string,
  words: Words,
  stock?: CardStock,
): FittedFace {
  const card = {
    name: words.read(entry.name),
    subtitle: formationsOf(entry, words),
    dye: DYE_OF_VALUE[entry.value]!,
    picture: { figure: entry.look, livery },
    numbers: (['value', 'manoeuvre', 'morale'] as const).map((key) => ({
      name: words.say(`fact.${key}`),
      value: key === 'morale' ? moraleValueOf(pack, entry) : entry[key],
    })),
    text: attributesOf(pack, entry, words),
    footer: words.say('card.cost', { cost: entry.cost }),
  };
  return profileCard(card, stock);
}
