import type { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './language.ts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;
const LITERAL = 0;

/** French puts a space inside guillemets and before these marks, and a line may not break there. */
const FRENCH_GAP = / (?=[:;?!%»])|(?<=«) /g;

/** For our own wording, never for what a user typed. It is U+00A0, which every font that we print with has. */
export function unbroken(wording: string, language: Language): string {
  return language === 'fr' ? wording.replace(FRENCH_GAP, '\u00a0') : wording;
}

/** Changes a parsed message's own words, and so spares both its syntax and what will fill it. */
export function keepUnbroken(message: Elements, language: Language): void {
  for (const element of message) {
    if ('options' in element) {
      for (const { value } of Object.values(element.options)) keepUnbroken(value, language);
    } else if ('value' in element && (element.type as number) === LITERAL) {
      element.value = unbroken(element.value, language);
    }
  }
}
