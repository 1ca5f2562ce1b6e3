import { expect, test } from 'vitest';
import { pickLanguage } from './language.ts';
import { describeProblem, InputError } from './problem.ts';
import { nearestName, withSuggestion } from './suggest.ts';
import { wordsFor } from './words.ts';

const messages = {
  lost: {
    en: '{unit} lose {count, plural, one {a card} other {# cards}}.',
    fr: '{unit} : {count, plural, one {une carte perdue} other {# cartes perdues}}.',
  },
};

test('the language is the first that we speak', () => {
  expect(pickLanguage([undefined, 'de-DE', 'FR_ca.UTF-8', 'en'])).toBe('fr');
  expect(pickLanguage(['frr', 'C'])).toBe('en');
});

test('a name is read in the message’s language, and a user’s text stays text', () => {
  const unit = { en: '<b>{Knights}', fr: 'Chevaliers' };
  expect(wordsFor(messages, 'en').say('lost', { unit, count: 1 })).toBe('<b>{Knights} lose a card.');
  expect(wordsFor(messages, 'fr').say('lost', { unit, count: 2 })).toBe(
    'Chevaliers\u00a0: 2 cartes perdues.',
  );
  expect(wordsFor(messages, 'fr').list(['a', 'b', 'c'], 'or')).toBe('a, b ou c');
  expect(() => wordsFor<string>(messages, 'en').say('constructor')).toThrow('No message');
});

test('no French mark can start a line, and what a user typed stays as typed', () => {
  const asked = {
    plain: { en: 'Sure ?', fr: 'Sûr ? Oui ; 5 % !' },
    filled: { en: '', fr: '« {name} » : {n, plural, other {{n, number, ::.0} ; fini !}}' },
  };
  const [english, french] = [wordsFor(asked, 'en'), wordsFor(asked, 'fr')];
  const shown = (text: string): string => text.replaceAll('\u00a0', '~');
  expect(shown(french.say('plain'))).toBe('Sûr~? Oui~; 5~%~!');
  expect(shown(french.say('filled', { name: 'Hue ! dia', n: 2 }))).toBe('«~Hue ! dia~»~: 2,0~; fini~!');
  expect([english.say('plain'), french.read({ en: '', fr: 'Hue !' })]).toEqual(['Sure ?', 'Hue !']);
});

test('a typo gets the nearest name, and a stranger gets the choices', () => {
  expect(nearestName('MELE', ['morale', 'melee'])).toBe('melee');
  expect(nearestName('x', ['at', 'add'])).toBeUndefined();
  expect(withSuggestion({ en: 'No.', fr: 'Non.' }, 'zzzzz', ['red', 'blue']).en).toBe(
    'No. Choose from: red, blue.',
  );
});

test('a problem reads as a place and a cause', () => {
  const error = InputError.of(
    { en: 'Bad.', fr: 'Faux.' },
    { file: 'a.yaml', line: 3, column: 1, path: 'cards' },
  );
  expect([error.message, describeProblem(error.problems[0]!, 'fr')]).toEqual([
    'a.yaml:3:1: cards: Bad.',
    'a.yaml:3:1: cards: Faux.',
  ]);
});
