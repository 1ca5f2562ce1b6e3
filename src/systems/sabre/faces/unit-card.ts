import { namedAbilities, type Named, type Reader as AnyReader } from '../../../contract/paper/describing.ts';
import { signed } from '../../../content/abilities.ts';
import { bonus } from '../../../content/sums.ts';
import { regimentPicture } from '../../../contract/art/baroque/index.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { toCentimetres } from '../../../field/length.ts';
import { kindOf, type Kind } from '../pack/content.ts';
import type { Key, Words } from '../messages/index.ts';
import type { SabrePack, UnitEntry } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';

export type Reader = AnyReader<SabrePack, Settings, Words>;

/** The frame tells the arm at a glance. */
const DYES = { horse: 'red', foot: 'blue', chief: 'gold', deputy: 'gold' } as const;

function weaponOf({ pack, words }: Reader, { weapon: id, shooting }: UnitEntry): Named[] {
  const weapon = id === undefined ? undefined : pack.weapons[id];
  if (!weapon) return [];
  const parts = [
    words.say('card.weapon', { short: weapon.short, long: weapon.long, dice: shooting }),
    weapon.aim !== 0 && words.say('card.aim', { amount: signed(weapon.aim) }),
    weapon.pierce !== 0 && words.say('card.pierce', { amount: signed(-weapon.pierce) }),
    weapon.unwieldy > 0 && words.say('card.unwieldy', { amount: signed(-weapon.unwieldy) }),
    weapon.onTheCharge && words.say('card.onTheCharge'),
    weapon.overhead && words.say('card.overhead'),
  ];
  return [{ name: words.read(weapon.name), text: `${parts.filter(Boolean).join(', ')}.` }];
}

/** Its weapon and its abilities. */
export function traitsOf(reader: Reader, entry: UnitEntry): Named[] {
  return [
    ...weaponOf(reader, entry),
    ...namedAbilities(reader.pack, entry.abilities, vocabulary, reader.words),
  ];
}

export function numbersOf({ words }: Reader, kind: Kind): { name: string; value: number }[] {
  const { entry } = kind;
  const move = toCentimetres(kind.pace) + bonus(kind, 'move', 0);
  const numbers: [Key, number][] = kind.commander
    ? [
        ['fact.command', entry.command],
        ['fact.range', toCentimetres(kind.commandRange)],
        ['fact.move', move],
      ]
    : [
        ['fact.bases', entry.bases],
        ['fact.skill', entry.skill],
        ['fact.armour', entry.armour],
        ['fact.morale', entry.morale],
        ['fact.melee', entry.melee],
        ['fact.impetus', entry.impetus],
        ['fact.move', move],
      ];
  return numbers.map(([key, value]) => ({ name: words.say(key), value }));
}

export function unitCard(reader: Reader, entry: UnitEntry, livery: string, stock?: CardStock): FittedFace {
  const { pack, settings, words } = reader;
  const kind = kindOf(pack, settings, entry);
  const { formation, role } = entry;
  const manner = kind.commander
    ? words.say('scene.subtitle', { role })
    : formation === 'either'
      ? words.say('card.either')
      : words.say('formation', { formation });
  return profileCard(
    {
      name: words.read(entry.name),
      subtitle: `${words.read(pack.lists[entry.list]!.name)} · ${manner}`,
      dye: DYES[role],
      picture: (box) => regimentPicture(entry.look, livery, box),
      numbers: numbersOf(reader, kind),
      text: traitsOf(reader, entry).map(({ name, text }) => ({ text: `${name}. ${text}` })),
      footer: words.say('card.cost', { cost: entry.cost }),
    },
    stock,
  );
}
