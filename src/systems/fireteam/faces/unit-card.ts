import { namedAbilities, type Named, type Reader as AnyReader } from '../../../contract/paper/describing.ts';
import { portrait } from '../../../contract/cards/portrait.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { toInches, type Length } from '../../../field/length.ts';
import { kindOf, type Arm, type Kind } from '../kinds.ts';
import type { Words } from '../messages/index.ts';
import type { FireteamPack, UnitEntry } from '../pack/schema.ts';
import { poolText } from '../pools.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { figureOf } from './figures.ts';

export type Reader = AnyReader<FireteamPack, Settings, Words>;

export function lengthText({ words }: Reader, length: Length): string {
  return words.say('length', { length: toInches(length) });
}

/** "3k2, 24″, radius 2″, bulk 1". */
export function armText(
  reader: Reader,
  { use, effect, attack, range, radius, bulk, suppressing }: Arm,
): string {
  const { words } = reader;
  const parts = [
    effect === 'bolt' && poolText(attack),
    use === 'fight' ? words.say('card.melee') : lengthText(reader, range),
    radius > 0 && words.say('card.radius', { length: lengthText(reader, radius) }),
    bulk > 0 && words.say('card.bulk', { use, bulk }),
    suppressing && words.say('card.suppressing'),
    use === 'cast' && words.say('card.effect', { effect }),
  ];
  return parts.filter(Boolean).join(', ');
}

/** Each weapon and power once, the troopers' first, with who carries it. */
export function armsOf(reader: Reader, { kits }: Kind): Named[] {
  const arms = new Map(
    kits.toReversed().flatMap((kit) => kit.arms.map((arm) => [`${arm.use}:${arm.id}`, arm] as const)),
  );
  return Array.from(arms.values(), (arm) => {
    const bearers = kits.map((kit) => kit.arms.some(({ id, use }) => id === arm.id && use === arm.use));
    const count = bearers.filter(Boolean).length;
    const who =
      count === kits.length ? 'all' : bearers[0] ? 'leader' : count === kits.length - 1 ? 'troopers' : 'one';
    return { name: reader.words.say('card.carrier', { arm: arm.name, who }), text: armText(reader, arm) };
  });
}

export function traitsOf({ pack, words }: Reader, { abilities }: UnitEntry): Named[] {
  return namedAbilities(pack, abilities, vocabulary, words);
}

/** Its Move or its points, its Defence, and its troopers' and its leader's Mental. */
export function numbersOf(reader: Reader, kind: Kind): { name: string; value: string }[] {
  const { settings, words } = reader;
  const alone = kind.entry.figures === 1;
  return [
    settings.edition === 2
      ? { name: words.say('card.move'), value: lengthText(reader, kind.move) }
      : { name: words.say('card.points'), value: `${kind.movementPoints}/${kind.actionPoints}` },
    { name: words.say('card.defence'), value: poolText(kind.defence) },
    { name: words.say('card.mental'), value: poolText(alone ? kind.leaderMental : kind.mental) },
    ...(alone ? [] : [{ name: words.say('card.leader'), value: poolText(kind.leaderMental) }]),
  ];
}

export function unitCard(reader: Reader, entry: UnitEntry, livery: string, stock?: CardStock): FittedFace {
  const { pack, settings, words } = reader;
  const kind = kindOf(pack, settings, entry);
  const { single, outfit } = figureOf(pack, entry, entry.figures - 1);
  return profileCard(
    {
      name: words.read(entry.name),
      subtitle: words.say('card.subtitle', { army: pack.armies[entry.army]!.name, figures: entry.figures }),
      dye: entry.figures === 1 ? 'gold' : kind.kits.at(-1)!.range > 0 ? 'blue' : 'red',
      picture: (box) => portrait(single, livery, box, outfit),
      numbers: numbersOf(reader, kind),
      text: [
        ...armsOf(reader, kind).map(({ name, text }) => ({ text: words.say('card.line', { name, text }) })),
        ...traitsOf(reader, entry),
      ],
      footer: words.say('card.cost', { cost: entry.cost }),
    },
    stock,
  );
}
