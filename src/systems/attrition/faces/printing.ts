import type { Block, PrintedCard, Printing } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import type { Language } from '../../../text/language.ts';
import type { Content, Profile } from '../pack/content.ts';
import { withBlanks } from '../options/deck.ts';
import { broughtCards, partOf } from '../options/roles.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { breakingPoint } from '../victory.ts';
import { writeAbilities } from './describe.ts';
import { cardBack, cardFront } from './index.ts';
import { cardWords, numeral } from './messages.ts';
import { optionLines } from './option-reference.ts';
import { reference } from './reference.ts';
import { versionLines } from './version-reference.ts';

function printed(pack: AttritionPack, number: number, language: Language, group: string): PrintedCard {
  return {
    id: String(number),
    table: 'cards',
    group,
    front: (stock) => cardFront(pack, number, language, stock),
    back: (stock) => cardBack(pack, number, language, stock),
  };
}

function wholeSet(pack: AttritionPack, language: Language): PrintedCard[] {
  return Object.entries(pack.cards).map(([key, card]) => {
    const role = card.colour === 'gold' ? 'gold' : partOf(pack, Number(key), card);
    return {
      ...printed(pack, Number(key), language, cardWords(pack, language).say(`group.${role}`)),
      copies: card.copies,
    };
  });
}

/** A2: the gold card, its companions, then its quality's four and a mage's spells (A31). */
function handOf({ number, gold, cards }: Profile): number[] {
  return [
    number,
    ...gold.companions,
    ...cards.filter((card) => !gold.companions.includes(card)),
    ...(gold.spells ?? []),
  ];
}

/** A2, A7: each unit's hand, then each side's own command deck. */
function scenarioCards(content: Content, language: Language): PrintedCard[] {
  const { pack, scenario, profiles, deck } = content;
  const words = cardWords(pack, language);
  const hands = scenario.sides.flatMap(({ id, name: side }) =>
    profiles
      .filter((profile) => profile.side === id)
      .flatMap((profile) => {
        const group = words.say('group.unit', { side, unit: profile.name });
        return handOf(profile).map((number) => printed(pack, number, language, group));
      }),
  );
  const decks = scenario.sides.flatMap(({ name: side }) =>
    deck.map((number) => printed(pack, number, language, words.say('group.deck', { side }))),
  );
  const brought = broughtCards(content).flatMap((number) =>
    Array.from({ length: pack.cards[number]!.copies }, () =>
      printed(pack, number, language, words.say('group.brought')),
    ),
  );
  return [...hands, ...decks, ...brought];
}

function roster(content: Content, side: string, language: Language): Block[] {
  const { pack, scenario, deck } = content;
  const words = cardWords(pack, language);
  const entries = scenario.sides.find(({ id }) => id === side)!.units;
  const profiles = content.profiles.filter((profile) => profile.side === side);
  const costs = profiles.map(({ gold }, index) => gold.cost + pack.qualities[entries[index]!.quality]!.cost);
  const abilitiesOf = (profile: Profile): string[] =>
    handOf(profile).flatMap((card) => pack.cards[card]!.abilities);
  const written = (ids: string[]): ReturnType<typeof writeAbilities> =>
    writeAbilities(pack, [...new Set(ids)], words);
  const glossary = written(profiles.flatMap(abilitiesOf)).sort((a, b) =>
    a.name.localeCompare(b.name, language),
  );
  const columns = ['unit', 'quality', 'moves', 'weapon', 'abilities', 'cards', 'points'] as const;
  const rows = profiles.map((profile, index) => {
    const { name, quality, gold } = profile;
    const { weapon = words.say('missiles'), range } = gold;
    return [
      words.read(name),
      words.read(quality),
      words.say('moves', gold.moves).replaceAll(' ', '\u00a0'),
      range === undefined ? '–' : words.say('weapon', { weapon, range }),
      written(abilitiesOf(profile))
        .map((ability) => ability.name)
        .join(', ') || '–',
      handOf(profile).map(numeral).join(' '),
      costs[index]!,
    ];
  });
  const total = {
    units: profiles.length,
    points: costs.reduce((sum, cost) => sum + cost, 0),
    deck: deck.length,
    breaks: breakingPoint(content, side),
  };
  return [
    { kind: 'paragraph', text: words.say('roster.total', total) },
    { kind: 'table', columns: columns.map((column) => words.say(`roster.${column}`)), rows },
    ...(glossary.length > 0 ? [{ kind: 'heading', text: words.say('roster.glossary') } as const] : []),
    ...glossary.map(({ name, effect }): Block => ({ kind: 'paragraph', lead: name, text: effect })),
  ];
}

export const printing: Printing<AttritionPack, Content> = {
  cards: (pack, { language }) => wholeSet(withBlanks(pack), language),
  scenarioCards: (content, { language }) => scenarioCards(content, language),
  roster: (content, side, { language }) => roster(content, side, language),
  reference: (content, { language }) => [
    ...reference(content.settings, language),
    ...summarise([...versionLines(content), ...optionLines(content)], content.settings, language),
  ],
};
