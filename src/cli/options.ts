import { LANGUAGES } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';

/** The options of every command that reads content. */
export interface ContentOptions {
  plugin?: string[];
  json?: boolean;
}

const complaint = textsFrom({
  notWhole: {
    en: 'Give a whole number from {least, number} to {most, number}, not “{found}”.',
    fr: 'Donnez un nombre entier de {least, number} à {most, number}, et non « {found} ».',
  },
  notAPair: {
    en: 'Write a setting’s name, “=” and its value, not “{found}”. “sandtable list” shows the settings.',
    fr: 'Écrivez le nom d’un réglage, « = » et sa valeur, et non « {found} ». « sandtable list » affiche les réglages.',
  },
  notAPercentage: {
    en: 'Give a percentage from {least, number, ::percent .##} to {most, number, ::percent}, such as 1%, not “{found}”.',
    fr: 'Donnez un pourcentage de {least, number, ::percent .##} à {most, number, ::percent}, comme 1%, et non « {found} ».',
  },
  notAChoice: { en: '“{found}” is not allowed here.', fr: '« {found} » n’est pas admis ici.' },
});

export function wholeOption(
  flag: string,
  found: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (found === undefined) return undefined;
  const value = /^\d+$/.test(found.trim()) ? Number(found) : NaN;
  if (value >= least && value <= most) return value;
  throw InputError.of(complaint('notWhole', { least, most, found }), { path: flag });
}

/** `1%` gives 0.01. So does `0.01`, and so does `1`, since nobody asks for 100%. */
export function shareOption(
  flag: string,
  found: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (found === undefined) return undefined;
  const [, digits = 'NaN', sign] = /^\s*(\d*[.,]?\d+)\s*(%)?\s*$/.exec(found) ?? [];
  const number = Number(digits.replace(',', '.'));
  const value = sign || number >= most ? number / 100 : number;
  if (value >= least && value <= most) return value;
  throw InputError.of(complaint('notAPercentage', { least, most, found }), { path: flag });
}

export function settingsOption(pairs: readonly string[] = []): Record<string, string> {
  const entries = pairs.map((found): [string, string] => {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(found) ?? [];
    if (name && value) return [name.trim(), value.trim()];
    throw InputError.of(complaint('notAPair', { found }), { path: '--set' });
  });
  return Object.fromEntries(entries);
}

export function refuseChoice(flag: string, found: string, choices: readonly string[]): never {
  throw InputError.of(withSuggestion(complaint('notAChoice', { found }), found, choices), { path: flag });
}

export function refuseLanguage(found: string): never {
  refuseChoice('--lang', found, LANGUAGES);
}
