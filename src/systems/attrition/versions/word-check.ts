import { slotsOf } from '../../../content/slots.ts';
import type { Report } from '../../../content/validate.ts';
import { TRAIT_WORDS } from '../../../contract/scene-table.ts';
import { LANGUAGES, type Language, type Text } from '../../../text/language.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { textsFrom, type Messages } from '../../../text/words.ts';
import { cardMessages } from '../faces/messages.ts';
import { messages } from '../messages/index.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { BOOK_WORDS } from '../rulebook/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { POINT_WORDS } from './wording.ts';

const flaw = textsFrom({
  unknown: {
    en: 'No sentence or term has the key “{key}” (A33).',
    fr: 'Aucune phrase ni aucun terme n’a la clé « {key} » (A33).',
  },
  unreadable: {
    en: 'This cannot be read as a message: check its braces, and that each choice has an “other”. The usual words are: {usual}',
    fr: 'Ce message est illisible : vérifiez ses accolades, et que chaque choix a un cas « other ». Le texte habituel est : {usual}',
  },
  unknownSlot: {
    en: 'This message cannot use “{slot}” in that way. The usual words are: {usual}',
    fr: 'Ce message ne peut pas employer « {slot} » de cette façon. Le texte habituel est : {usual}',
  },
});

/** Every message that a pack may reword, by its key under `words`. */
function wordable(): Map<string, Text> {
  const under = (prefix: string, some: Messages): [string, Text][] =>
    Object.entries(some).map(([key, text]) => [prefix + key, text]);
  return new Map([
    ...under('', messages),
    ...under('card.', cardMessages),
    ...under('point.', POINT_WORDS),
    ...under('condition.', vocabulary.conditions),
    ...under('terrain.', TRAIT_WORDS),
    ...under('book.', BOOK_WORDS),
  ]);
}

function flawIn(text: Text, usual: Text, language: Language): Text | undefined {
  const slots = slotsOf(text[language]);
  if (!slots) return flaw('unreadable', { usual });
  const known = LANGUAGES.flatMap((some) => slotsOf(usual[some])!);
  const slot = slots.find((some) => !known.includes(some));
  return slot === undefined ? undefined : flaw('unknownSlot', { slot, usual });
}

/** A33: a pack's own words must stand for known messages, and fill only the slots that those do. */
export function checkWords({ words }: AttritionPack, report: Report): void {
  if (!words) return;
  const known = wordable();
  for (const [key, text] of Object.entries(words)) {
    const usual = known.get(key);
    const message = usual
      ? (flawIn(text, usual, 'en') ?? flawIn(text, usual, 'fr'))
      : withSuggestion(flaw('unknown', { key }), key, [...known.keys()]);
    if (message) report(['words', key], message);
  }
}
