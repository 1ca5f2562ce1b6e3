import { tableUnder } from '../../../contract/paper/blocks.ts';
import { namesIn } from '../../../contract/paper/describing.ts';
import type { Block } from '../../../contract/printing.ts';
import type { Seat } from '../../../engine/seats.ts';
import { breakingPoint } from '../victory.ts';
import { divisionName, seatOf, type Content, type Profile } from '../pack/content.ts';
import { mustered } from '../deployment.ts';
import { thresholdsOf } from '../dice.ts';
import { FORMATIONS } from '../formations.ts';
import type { Key, Words } from '../messages/index.ts';
import { limitOf } from '../troops.ts';
import { RULE_OF_SYSTEM } from './reference.ts';
import { attributesOf, formationsOf } from './unit-card.ts';

function moraleLine({ settings, hosts }: Content, seat: Seat, words: Words): string {
  const { profiles, totalMorale: total } = hosts[seat];
  const over = (quarters: number): number => Math.floor((quarters * profiles.length) / 4) + 1;
  if (settings.morale === 'pool')
    return words.say('roster.pool', {
      quarter: over(1),
      half: over(2),
      threeQuarters: over(3),
      all: over(4),
    });
  const [, green, blue, black, red] = thresholdsOf(settings, total) as [
    number,
    number,
    number,
    number,
    number,
  ];
  return words.say('roster.colours', { total, green, blue, black, red });
}

function unitTable(content: Content, profiles: readonly Profile[], words: Words): Block {
  const headings: Key[] = [
    'roster.unit',
    'fact.value',
    'fact.manoeuvre',
    'fact.morale',
    'fact.prefers',
    'roster.attributes',
    'roster.fatigue',
  ];
  const rows = profiles.map((profile) => {
    const { name, entry, general } = profile;
    return [
      general ? words.say('roster.general', { unit: name }) : words.read(name),
      entry.value,
      entry.manoeuvre,
      entry.morale,
      formationsOf(entry, words),
      namesIn(attributesOf(content.pack, entry, words)),
      {
        boxes: Math.max(
          ...FORMATIONS.map((formation) => limitOf(content, { ...mustered(profile), formation })),
        ),
      },
    ];
  });
  return tableUnder(words, headings, rows);
}

export function roster(content: Content, side: string, words: Words): Block[] {
  const { settings } = content;
  const seat = seatOf(content, side);
  const { entry, profiles, divisions } = content.hosts[seat];
  const bag = words.say('roster.bag', { blue: profiles.length * settings.bluePerUnit, red: entry.reds });
  return [
    ...(settings.activation === 'bag'
      ? [{ kind: 'paragraph', lead: words.say('store.bag'), text: bag, rule: 'C5' } as const]
      : []),
    {
      kind: 'paragraph',
      lead: words.say('fact.morale'),
      text: moraleLine(content, seat, words),
      rule: RULE_OF_SYSTEM[settings.morale],
    },
    {
      kind: 'paragraph',
      text: words.say('roster.breaks', { units: breakingPoint(content, seat) }),
      rule: 'C23',
    },
    ...divisions.flatMap((division): Block[] => [
      { kind: 'heading', text: words.read(divisionName(content, seat, division)) },
      unitTable(
        content,
        profiles.filter((profile) => profile.division === division),
        words,
      ),
    ]),
  ];
}
