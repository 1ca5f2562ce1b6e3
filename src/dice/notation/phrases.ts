import type { Language } from '../../text/language.ts';
import type { Comparison, Die } from './syntax.ts';

export type End = 'highest' | 'lowest';

/** The pieces from which one language restates an expression. */
export interface Phrases {
  /** `count` is undefined when a roll decides it. */
  dice(count: number | undefined, die: Die): string;
  asMany(dice: string, count: string): string;
  /** "5 or more". */
  faces: Readonly<Record<Comparison, (target: number) => string>>;
  or: string;
  and: string;
  reroll(faces: string, once: boolean): string;
  explode(faces: string, compound: boolean, depth: number, rerolled: boolean): string;
  keep: string;
  drop: string;
  end(end: End, count: number): string;
  total(dice: string): string;
  successes(dice: string, faces: string, isSimple: boolean): string;
  negation: string;
  operators: Readonly<Record<'+' | '-' | '*', string>>;
  relations: Readonly<Record<Comparison, string>>;
  test(claim: string): string;
}

const SIDES_IN_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const ENGLISH: Phrases = {
  dice(count, { kind, faces }) {
    const noun = count === 1 ? 'die' : 'dice';
    const sides = faces.length === 20 ? 'twenty' : (SIDES_IN_WORDS[faces.length - 1] ?? faces.length);
    const named =
      kind === 'numbered'
        ? `${sides}-sided ${noun}`
        : kind === 'fudge'
          ? `Fudge ${noun} (-1, 0 or 1)`
          : `${noun} marked {${faces.join(', ')}}`;
    return count === undefined ? named : `${count === 1 ? 'one' : count} ${named}`;
  },
  asMany: (dice, count) => `as many ${dice} as ${count}`,
  faces: {
    '<': (target) => `less than ${target}`,
    '<=': (target) => `${target} or less`,
    '=': String,
    '<>': (target) => `anything but ${target}`,
    '>=': (target) => `${target} or more`,
    '>': (target) => `more than ${target}`,
  },
  or: 'or',
  and: 'and',
  reroll: (faces, once) => (once ? `re-rolling once on ${faces}` : `re-rolling on ${faces} until it stops`),
  explode: (faces, compound, depth, rerolled) =>
    `exploding on ${faces} ${compound ? 'as more on the same die' : 'as extra dice'} ` +
    `(at most ${depth} extra ${depth === 1 ? 'roll' : 'rolls'} a die${rerolled ? ', re-rolled likewise' : ''})`,
  keep: 'keeping',
  drop: 'dropping',
  end: (end, count) => (count === 1 ? `the ${end}` : `the ${count} ${end}`),
  total: (dice) => `the total of ${dice}`,
  successes: (dice, faces, isSimple) =>
    isSimple ? `how many of ${dice} show ${faces}` : `the number of dice showing ${faces} among ${dice}`,
  negation: 'minus',
  operators: { '+': 'plus', '-': 'minus', '*': 'times' },
  relations: {
    '<': 'is less than',
    '<=': 'is at most',
    '=': 'equals',
    '<>': 'is not',
    '>=': 'is at least',
    '>': 'is more than',
  },
  test: (claim) => `1 if ${claim}, otherwise 0`,
};

const FRENCH: Phrases = {
  dice(count, { kind, faces }) {
    const plural = count === undefined || count > 1 ? 's' : '';
    const named =
      kind === 'numbered'
        ? `dé${plural} à ${faces.length} face${faces.length > 1 ? 's' : ''}`
        : kind === 'fudge'
          ? `dé${plural} Fudge (-1, 0 ou 1)`
          : `dé${plural} marqué${plural} {${faces.join(', ')}}`;
    return count === undefined ? named : `${count === 1 ? 'un' : count} ${named}`;
  },
  asMany: (dice, count) => `autant de ${dice} que ${count}`,
  faces: {
    '<': (target) => `moins de ${target}`,
    '<=': (target) => `${target} ou moins`,
    '=': String,
    '<>': (target) => `tout sauf ${target}`,
    '>=': (target) => `${target} ou plus`,
    '>': (target) => `plus de ${target}`,
  },
  or: 'ou',
  and: 'et',
  reroll: (faces, once) =>
    once ? `en relançant une fois sur ${faces}` : `en relançant sur ${faces} autant de fois qu’il le faut`,
  explode: (faces, compound, depth, rerolled) =>
    `avec explosion sur ${faces} ${compound ? 'cumulée sur le même dé' : 'en dés supplémentaires'} ` +
    `(au plus ${depth} ${depth > 1 ? 'lancers' : 'lancer'} de plus par dé${rerolled ? ', avec les mêmes relances' : ''})`,
  keep: 'en gardant',
  drop: 'en écartant',
  end(end, count) {
    if (count === 1) return end === 'highest' ? 'le plus haut' : 'le plus bas';
    return `les ${count} plus ${end === 'highest' ? 'hauts' : 'bas'}`;
  },
  total: (dice) => `le total ${/^[au]/.test(dice) ? 'd’' : 'de '}${dice}`,
  successes: (dice, faces) => `le nombre de dés donnant ${faces} parmi ${dice}`,
  negation: 'moins',
  operators: { '+': 'plus', '-': 'moins', '*': 'multiplié par' },
  relations: {
    '<': 'vaut moins que',
    '<=': 'vaut au plus',
    '=': 'égale',
    '<>': 'ne vaut pas',
    '>=': 'vaut au moins',
    '>': 'dépasse',
  },
  test: (claim) => `1 si ${claim}, sinon 0`,
};

export const PHRASES: Readonly<Record<Language, Phrases>> = { en: ENGLISH, fr: FRENCH };
