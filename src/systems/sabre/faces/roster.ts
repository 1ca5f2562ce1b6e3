import { explained } from '../../../contract/paper/blocks.ts';
import { distinct, withTraits } from '../../../contract/paper/describing.ts';
import type { Block } from '../../../contract/printing.ts';
import { sum } from '../../../dice/chance.ts';
import { toCentimetres } from '../../../field/length.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { numbersOf, traitsOf } from './unit-card.ts';

export function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const troops = profiles.filter(({ kind }) => !kind.commander);
  const total = {
    cost: sum(profiles.map(({ kind }) => kind.entry.cost)),
    points: sum(profiles.map(({ kind }) => kind.entry.command)),
  };
  const rows = troops.map(({ name, kind }) => [
    withTraits(words.read(name), traitsOf(reader, kind.entry)),
    ...numbersOf(reader, kind).map(({ value }) => value),
    { boxes: kind.entry.bases * settings.baseWounds, by: settings.baseWounds },
  ]);
  const notes = profiles.flatMap(({ name, kind, posting }) => {
    const range = words.say('length', { length: toCentimetres(kind.commandRange) });
    if (kind.commander)
      return {
        name: words.read(name),
        text: words.say('roster.commander', { points: kind.entry.command, range }),
      };
    return posting.arrives
      ? { name: words.read(name), text: words.say('roster.awaited', { arrival: posting.arrives }) }
      : [];
  });
  const traits = distinct(troops.flatMap(({ kind }) => traitsOf(reader, kind.entry)));
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'B1' },
    {
      kind: 'table',
      columns: [
        words.say('roster.unit'),
        ...numbersOf(reader, troops[0]!.kind).map(({ name }) => name),
        words.say('roster.wounds'),
      ],
      rows,
    },
    ...explained([...notes, ...traits]),
  ];
}
