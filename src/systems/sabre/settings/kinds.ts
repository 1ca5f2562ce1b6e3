import type { Text } from '../../../text/language.ts';

/** English, then French. */
type Wording = readonly [en: string, fr: string];

export interface Described {
  rule: string;
  name: Text;
  meaning: Text;
}

function described(rule: string, name: Wording, meaning: Wording): Described {
  return { rule, name: { en: name[0], fr: name[1] }, meaning: { en: meaning[0], fr: meaning[1] } };
}

export function amount(
  rule: string,
  [usual, least, most]: readonly [usual: number, least: number, most: number],
  name: Wording,
  meaning: Wording,
): Described & { kind: 'number'; default: number; least: number; most: number } {
  return { kind: 'number', default: usual, least, most, ...described(rule, name, meaning) };
}

export function toggle(
  rule: string,
  usual: boolean,
  name: Wording,
  meaning: Wording,
): Described & { kind: 'switch'; default: boolean } {
  return { kind: 'switch', default: usual, ...described(rule, name, meaning) };
}

/** The first choice is the usual one. */
export function choice<Choices extends Record<string, Text>>(
  rule: string,
  choices: Choices,
  name: Wording,
  meaning: Wording,
): Described & { kind: 'choice'; default: string; choices: Choices } {
  return { kind: 'choice', default: Object.keys(choices)[0]!, choices, ...described(rule, name, meaning) };
}
