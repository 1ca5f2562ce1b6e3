import type { Messages } from '../../../text/words.ts';

export const paperMessages = {
  'roster.unit': { en: 'Unit', fr: 'Unité' },
  'roster.weapons': { en: 'Weapons', fr: 'Armes' },
  'roster.weapon': { en: 'Weapon', fr: 'Arme' },
  'roster.profile': { en: 'Profile', fr: 'Profil' },
  'roster.pins': { en: 'Pins', fr: 'Marqueurs' },
  'roster.total': {
    en: '{cost, plural, one {# point} other {# points}}, {men, plural, one {one man} other {# men}} and {dice, plural, one {one order die} other {# order dice}}.',
    fr: '{cost, plural, one {# point} other {# points}}, {men, plural, one {un homme} other {# hommes}} et {dice, plural, one {un dé d’ordre} other {# dés d’ordre}}.',
  },
} satisfies Messages;
