import { glossary } from '../../../contract/paper/blocks.ts';
import { namesIn } from '../../../contract/paper/describing.ts';
import type { Block } from '../../../contract/printing.ts';
import { sum } from '../../../dice/chance.ts';
import type { Language } from '../../../text/language.ts';
import type { Content, Profile } from '../pack/content.ts';
import { breakingPoint } from '../victory.ts';
import { writeAbilities } from './describe.ts';
import { cardWords, numeral } from './messages.ts';

/** A2: the gold card, its companions, then its quality's four and a mage's spells (A31). */
export function cardsNeededBy({ number, gold, cards }: Profile): number[] {
  return [
    number,
    ...gold.companions,
    ...cards.filter((card) => !gold.companions.includes(card)),
    ...(gold.spells ?? []),
  ];
}

export function roster(content: Content, side: string, language: Language): Block[] {
  const { pack, scenario, deck } = content;
  const words = cardWords(pack, language);
  const entries = scenario.sides.find(({ id }) => id === side)!.units;
  const profiles = content.profiles.filter((profile) => profile.side === side);
  const costs = profiles.map(({ gold }, index) => gold.cost + pack.qualities[entries[index]!.quality]!.cost);
  const abilitiesOf = (profile: Profile): string[] =>
    cardsNeededBy(profile).flatMap((card) => pack.cards[card]!.abilities);
  const written = (ids: string[]): ReturnType<typeof writeAbilities> =>
    writeAbilities(pack, [...new Set(ids)], words);
  const explained = written(profiles.flatMap(abilitiesOf)).map(({ name, effect }) => ({
    name,
    text: effect,
  }));
  const columns = ['unit', 'quality', 'moves', 'weapon', 'abilities', 'cards', 'points'] as const;
  const rows = profiles.map((profile, index) => {
    const { name, quality, gold } = profile;
    const { weapon = words.say('missiles'), range } = gold;
    return [
      words.read(name),
      words.read(quality),
      words.say('moves', gold.moves).replaceAll(' ', '\u00a0'),
      range === undefined ? '–' : words.say('weapon', { weapon, range }),
      namesIn(written(abilitiesOf(profile))),
      cardsNeededBy(profile).map(numeral).join(' '),
      costs[index]!,
    ];
  });
  const total = {
    units: profiles.length,
    points: sum(costs),
    deck: deck.length,
    breaks: breakingPoint(content, side),
  };
  return [
    { kind: 'paragraph', text: words.say('roster.total', total) },
    { kind: 'table', columns: columns.map((column) => words.say(`roster.${column}`)), rows },
    ...glossary(words.say('roster.glossary'), explained, language),
  ];
}
