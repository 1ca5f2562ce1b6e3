import { bonus } from '../../../content/sums.ts';
import { namedAbilities, type Named, type Reader as AnyReader } from '../../../contract/paper/describing.ts';
import { detachmentPicture } from '../../../contract/art/modern/index.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { Uniform } from '../../../contract/modern-look.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { INCH, inches, toInches, type Length } from '../../../field/length.ts';
import { kindOf, type Arm, type Kind } from '../kinds.ts';
import type { Words } from '../messages/index.ts';
import type { PlatoonPack, UnitEntry } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { figuresOf } from './figures.ts';

export type Reader = AnyReader<PlatoonPack, Settings, Words>;

/** The frame tells experience at a glance. */
const DYES = { recruit: 'green', regular: 'blue', veteran: 'gold' } as const;

export function lengthText({ settings, words }: Reader, length: Length): string {
  return words.say('length', { length: toInches(length), scale: settings.scale });
}

export function armName({ pack, words }: Reader, { weapon, count }: Arm): string {
  return words
    .say('card.weapon', { count, weapon: pack.weapons[weapon]!.name })
    .replace(' × ', '\u00a0×\u00a0');
}

/** "36″, 4 shots, fixed". */
export function armText(reader: Reader, arm: Arm, mounted: boolean): string {
  const { settings, words } = reader;
  const { fire, shots, penetration, blast } = arm;
  const parts = [
    lengthText(reader, arm.range),
    fire === 'flame'
      ? words.say('card.flame', { hits: settings.flameHits })
      : (shots > 1 || !blast) && words.say('card.shots', { shots }),
    penetration > 0 && words.say('card.penetration', { penetration }),
    blast && words.say('card.blast', blast),
    (fire === 'indirect' || fire === 'either') &&
      words.say(`card.${fire}`, { least: lengthText(reader, arm.leastRange) }),
    arm.fixed && !mounted && words.say('card.fixed'),
    arm.handy && words.say('card.handy'),
  ];
  return parts.filter(Boolean).join(', ');
}

export function weaponsOf(reader: Reader, { arms, vehicle }: Kind, men: number): Named[] {
  return arms[men]!.map((arm) => ({ name: armName(reader, arm), text: armText(reader, arm, vehicle) }));
}

export function traitsOf(reader: Reader, { leadership, seats, turretless, abilities }: UnitEntry): Named[] {
  const { pack, settings, words } = reader;
  const about = { leadership, seats, reach: lengthText(reader, inches(settings.officerReach)) };
  const held = { leadership: leadership > 0, seats: seats > 0, turretless };
  return [
    ...(['leadership', 'seats', 'turretless'] as const)
      .filter((key) => held[key])
      .map((key) => ({ name: words.say(`fact.${key}`), text: words.say(`card.${key}`, about) })),
    ...namedAbilities(pack, abilities, vocabulary, words),
  ];
}

/** "6/12": an Advance and a Run. */
export function pacesText(kind: Kind): string {
  const added = bonus(kind, 'move', 0) * INCH;
  return [kind.advance + added, kind.run + 2 * added].map((pace) => toInches(Math.max(0, pace))).join('/');
}

export function unitCard(
  reader: Reader,
  entry: UnitEntry,
  paint: { uniform: Uniform; livery: string },
  stock?: CardStock,
): FittedFace {
  const { pack, settings, words } = reader;
  const kind = kindOf(pack, settings, entry);
  return profileCard(
    {
      name: words.read(entry.name),
      subtitle: `${words.read(pack.lists[entry.list]!.name)} · ${words.say('scene.subtitle', { experience: entry.experience })}`,
      dye: DYES[entry.experience],
      picture: (box) => detachmentPicture(figuresOf(pack, entry, paint.uniform), paint.livery, box),
      numbers: [
        ...(kind.vehicle ? [] : [{ name: words.say('fact.men'), value: kind.men }]),
        { name: words.say('fact.morale'), value: kind.morale },
        { name: words.say('fact.damage'), value: `${kind.damageValue}+` },
        { name: words.say('card.move'), value: pacesText(kind) },
      ],
      text: [...weaponsOf(reader, kind, kind.men), ...traitsOf(reader, entry)],
      footer: words.say('card.cost', { cost: entry.cost }),
    },
    stock,
  );
}
