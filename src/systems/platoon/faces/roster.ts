import { explained, tableUnder } from '../../../contract/paper/blocks.ts';
import { distinct, withTraits } from '../../../contract/paper/describing.ts';
import type { Block } from '../../../contract/printing.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Key, Words } from '../messages/index.ts';
import { armName, armText, pacesText, traitsOf } from './unit-card.ts';

export function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const kinds = profiles.map(({ kind }) => kind);
  const total = {
    cost: sum(kinds.map(({ entry }) => entry.cost)),
    men: sum(kinds.map(({ vehicle, men }) => (vehicle ? 0 : men))),
    dice: kinds.length,
  };
  const headings: Key[] = [
    'roster.unit',
    'fact.morale',
    'fact.damage',
    'fact.move',
    'roster.weapons',
    'fact.men',
    'roster.pins',
  ];
  const rows = profiles.map(({ name, kind }) => [
    withTraits(words.read(name), traitsOf(reader, kind.entry)),
    kind.morale,
    `${kind.damageValue}+`,
    pacesText(kind),
    kind.arms[kind.men]!.map((arm) => armName(reader, arm)).join(', ') || '–',
    kind.vehicle ? '–' : { boxes: kind.men },
    { boxes: kind.morale },
  ]);
  const arms = new Map(
    kinds.flatMap((kind) =>
      kind.arms[kind.men]!.map((arm) => [arm.weapon, armText(reader, arm, false)] as const),
    ),
  );

  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'P1' },
    tableUnder(words, headings, rows),
    tableUnder(
      words,
      ['roster.weapon', 'roster.profile'],
      Array.from(arms, ([id, text]) => [words.read(pack.weapons[id]!.name), text]),
    ),
    ...explained(distinct(kinds.flatMap(({ entry }) => traitsOf(reader, entry)))),
  ];
}
