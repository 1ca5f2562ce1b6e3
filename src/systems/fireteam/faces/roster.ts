import { glossary, tableUnder } from '../../../contract/paper/blocks.ts';
import { distinct, namesIn, withTraits } from '../../../contract/paper/describing.ts';
import type { Block } from '../../../contract/printing.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { poolText } from '../pools.ts';
import { armsOf, armText, numbersOf, traitsOf } from './unit-card.ts';

export function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const entries = profiles.map(({ kind }) => kind.entry);
  const total = {
    cost: sum(entries.map(({ cost }) => cost)),
    figures: sum(entries.map(({ figures }) => figures)),
    edition: settings.edition,
  };
  const headings = [
    'roster.unit',
    settings.edition === 2 ? 'card.move' : 'card.points',
    'card.defence',
    'card.mental',
    'card.leader',
    'roster.arms',
    'fact.figures',
  ] as const;
  const rows = profiles.map(({ name, kind }) => [
    withTraits(words.read(name), traitsOf(reader, kind.entry)),
    ...numbersOf(reader, kind)
      .slice(0, 3)
      .map(({ value }) => value),
    kind.entry.figures > 1 ? poolText(kind.leaderMental) : '–',
    namesIn(armsOf(reader, kind)),
    { boxes: kind.entry.figures },
  ]);
  const arms = distinct(
    profiles
      .flatMap(({ kind }) => kind.kits.flatMap((kit) => kit.arms))
      .map((arm) => ({ name: words.read(arm.name), text: armText(reader, arm) })),
  );
  const traits = distinct(entries.flatMap((entry) => traitsOf(reader, entry)));
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'F2' },
    tableUnder(words, headings, rows),
    ...glossary(words.say('roster.arms'), arms, words.language),
    ...glossary(words.say('roster.traits'), traits, words.language),
  ];
}
