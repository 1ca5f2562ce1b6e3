import { distance } from 'fastest-levenshtein';
import { inEveryLanguage, type Text } from './language.ts';
import { textsFrom } from './words.ts';

const LONGEST_LIST = 12;
const LONGEST_NAME = 100;

const text = textsFrom({
  nearest: { en: 'Did you mean “{name}”?', fr: 'Vouliez-vous dire « {name} » ?' },
  choices: { en: 'Choose from: {names}.', fr: 'Choisissez parmi : {names}.' },
});

/** The known name that a typo most likely meant, if any is close. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  if (typed.length > LONGEST_NAME) return undefined;
  let nearest: string | undefined;
  let fewest = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name of known) {
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < fewest && edits < Math.max(typed.length, name.length)) [nearest, fewest] = [name, edits];
  }
  return nearest;
}

/** Follows a complaint about an unknown name with the nearest known one, or else with the choices. */
export function withSuggestion(complaint: Text, typed: string, known: readonly string[]): Text {
  if (known.length === 0) return complaint;
  const name = nearestName(typed, known);
  const names = known.slice(0, LONGEST_LIST).join(', ') + (known.length > LONGEST_LIST ? ', …' : '');
  const advice = name === undefined ? text('choices', { names }) : text('nearest', { name });
  return inEveryLanguage((language) => `${complaint[language]} ${advice[language]}`);
}
