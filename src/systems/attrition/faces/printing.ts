import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import type { Language } from '../../../text/language.ts';
import type { Content } from '../pack/content.ts';
import { withBlanks } from '../options/deck.ts';
import { broughtCards, partOf } from '../options/roles.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { cardBack, cardFront } from './index.ts';
import { cardWords } from './messages.ts';
import { optionLines } from './option-reference.ts';
import { REFERENCE } from './reference.ts';
import { cardsNeededBy, roster } from './roster.ts';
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

/** A2, A7: each unit's hand, then each side's own command deck. */
function scenarioCards(content: Content, language: Language): PrintedCard[] {
  const { pack, scenario, profiles, deck } = content;
  const words = cardWords(pack, language);
  const hands = scenario.sides.flatMap(({ id, name: side }) =>
    profiles
      .filter((profile) => profile.side === id)
      .flatMap((profile) => {
        const group = words.say('group.unit', { side, unit: profile.name });
        return cardsNeededBy(profile).map((number) => printed(pack, number, language, group));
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

export const printing: Printing<AttritionPack, Content> = {
  cards: (pack, { language }) => wholeSet(withBlanks(pack), language),
  scenarioCards: (content, { language }) => scenarioCards(content, language),
  roster: (content, side, { language }) => roster(content, side, language),
  reference: (content, { language }) =>
    summarise([...REFERENCE, ...versionLines(content), ...optionLines(content)], content.settings, language),
};
