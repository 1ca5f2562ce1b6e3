import { wordsFor, type Messages, type Words } from '../../../text/words.ts';

const messages = {
  green: { en: 'Green card', fr: 'Carte verte' },
  blue: { en: 'Blue card', fr: 'Carte bleue' },
  red: { en: 'Red card', fr: 'Carte rouge' },
  gold: { en: 'Gold card', fr: 'Carte dorée' },
  quality: { en: 'Quality: {quality}', fr: 'Qualité\u00a0: {quality}' },
  command: { en: 'Command', fr: 'Commandement' },
  companion: { en: 'Companion', fr: 'Carte associée' },
  title: { en: '{name}. {colour} {number}.', fr: '{name}. {colour} {number}.' },
  faceDown: { en: '{colour}, face down.', fr: '{colour}, face cachée.' },
  icons: {
    en: 'Shooting {shoot}, melee {melee}, morale {morale}.',
    fr: 'Tir {shoot}, mêlée {melee}, moral {morale}.',
  },
  ability: { en: '{name}: {effect}', fr: '{name}\u00a0: {effect}' },
  moves: { en: '{count} × {length, number}″', fr: '{count} × {length, number}″' },
  movesInWords: {
    en: '{count, plural, one {# move} other {# moves}} of {length, number}″.',
    fr: '{count, plural, one {# déplacement} other {# déplacements}} de {length, number}″.',
  },
  missiles: { en: 'Missiles', fr: 'Projectiles' },
  weapon: { en: '{weapon} {range, number}″', fr: '{weapon} {range, number}″' },
  weaponInWords: { en: '{weapon}, range {range, number}″.', fr: '{weapon}, portée {range, number}″.' },
  ready: { en: 'Ready', fr: 'Prête' },
  activated: { en: 'Activated', fr: 'Activée' },
  reserved: { en: 'Attack reserved', fr: 'Attaque réservée' },
  arrow: {
    en: 'Its arrow is turned to show ready, activated or attack reserved.',
    fr: 'Sa flèche se tourne pour indiquer prête, activée ou attaque réservée.',
  },
  companions: { en: 'Companions', fr: 'Cartes associées' },
  companionsInWords: {
    en: 'Companions: {first} and {second}.',
    fr: 'Cartes associées\u00a0: {first} et {second}.',
  },
} satisfies Messages;

export type CardWords = Words<keyof typeof messages>;

export const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };
