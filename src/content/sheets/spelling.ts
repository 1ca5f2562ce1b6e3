import { inEveryLanguage, type Language, type Text } from '../../text/language.ts';
import { nearestName, withSuggestion } from '../../text/suggest.ts';
import { isData } from '../source.ts';
import type { CellKind } from './sheet.ts';

/** What is left of a word once letter case, accents, spaces and punctuation no longer count. */
export function folded(text: string): string {
  const letters = text.toLowerCase().replaceAll('œ', 'oe').replaceAll('æ', 'ae').normalize('NFKD');
  return letters.replace(/[^\p{L}\p{N}]/gu, '');
}

/** The choice that a word means, in either language. */
export function choiceIn(
  { choices, spellings = {} }: Extract<CellKind, { kind: 'choice' }>,
  text: string,
): string | undefined {
  if (Object.hasOwn(choices, text)) return text;
  const word = folded(text);
  return (
    Object.keys(choices).find((key) => folded(key) === word) ??
    Object.keys(choices).find((key) => Object.values(choices[key]!).some((name) => folded(name) === word)) ??
    Object.entries(spellings).find(([spelling]) => folded(spelling) === word)?.[1]
  );
}

/** What comes unseen with text from a page, a terminal or a fixed-width export. Tabs and line breaks are meant. */
const UNSEEN = /[\u200b\ufeff]|(?![\t\n\r])\p{Cc}(?:\[[\d;]*m)?/gu;

/** A cell's text without its padding, or marks that nobody can see. */
export function tidied(text: string): string {
  return text.replace(UNSEEN, '').trim().normalize();
}

/** A name as a pack holds it, plain or in either language, in one language. */
export function wording(value: unknown, language: Language): string {
  const said = isData(value) ? (value[language] ?? value.en ?? value.fr) : value;
  return typeof said === 'string' || typeof said === 'number' ? String(said) : '';
}

/** Follows a complaint with the nearest name, or else the choices, each in the reader's language. */
export function withNames(complaint: Text, typed: string, names: readonly Text[]): Text {
  return inEveryLanguage((language) => {
    const own = names.map((name) => name[language]);
    const nearest = nearestName(typed, [...own, ...names.flatMap((name) => Object.values(name))]);
    return withSuggestion(complaint, typed, nearest === undefined ? own : [nearest])[language];
  });
}
