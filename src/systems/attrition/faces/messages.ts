import type { Language } from '../../../text/language.ts';
import { wordsFor, type Messages, type Words } from '../../../text/words.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { reworded } from '../versions/wording.ts';

export const cardMessages = {
  green: { en: 'Green card', fr: 'Carte verte' },
  blue: { en: 'Blue card', fr: 'Carte bleue' },
  red: { en: 'Red card', fr: 'Carte rouge' },
  gold: { en: 'Gold card', fr: 'Carte dorée' },
  quality: { en: 'Quality: {quality}', fr: 'Qualité\u00a0: {quality}' },
  command: { en: 'Command', fr: 'Commandement' },
  companion: { en: 'Companion', fr: 'Carte associée' },
  stratagem: { en: 'Command: stratagem', fr: 'Commandement\u00a0: stratagème' },
  skill: { en: 'Skill', fr: 'Compétence' },
  bases: {
    en: '{bases, plural, one {One base} other {# bases}}.',
    fr: '{bases, plural, one {Un socle} other {# socles}}.',
  },
  turn: { en: 'Turns {turn}°.', fr: 'Vire de {turn}°.' },
  arc: { en: 'Shoots {arc}.', fr: 'Tire {arc}.' },
  exposed: { en: 'Exposed {arc}.', fr: 'Vulnérable {arc}.' },
  crosses: { en: 'Crosses: {obstacles}.', fr: 'Franchit\u00a0: {obstacles}.' },
  spell: { en: 'Spell', fr: 'Sort' },
  brought: { en: 'Brought in by a stratagem', fr: 'Apportée par un stratagème' },
  mage: { en: 'Mage', fr: 'Mage' },
  lends: { en: 'Spells {spells}.', fr: 'Sorts {spells}.' },
  title: { en: '{name}. {colour} {number}.', fr: '{name}. {colour} {number}.' },
  faceDown: { en: '{colour}, face down.', fr: '{colour}, face cachée.' },
  icons: {
    en: 'Shooting {shoot}, melee {melee}, morale {morale}.',
    fr: 'Tir {shoot}, mêlée {melee}, moral {morale}.',
  },
  need: { en: 'Its icons hit on {need}+.', fr: 'Ses icônes touchent sur {need}+.' },
  ability: { en: '{name}: {effect}', fr: '{name}\u00a0: {effect}' },
  moves: { en: '{count} × {length, number}″', fr: '{count} × {length, number}″' },
  movesInWords: {
    en: '{count, plural, one {# move} other {# moves}} of {length, number}″.',
    fr: '{count, plural, one {# déplacement} other {# déplacements}} de {length, number}″.',
  },
  missiles: { en: 'Missiles', fr: 'Projectiles' },
  weapon: { en: '{weapon} {range, number}″', fr: '{weapon} {range, number}″' },
  weaponInWords: { en: '{weapon}, range {range, number}″.', fr: '{weapon}, portée {range, number}″.' },
  ready: { en: 'Ready', fr: 'Disponible' },
  activated: { en: 'Activated', fr: 'Activée' },
  reserved: { en: 'Attack reserved', fr: 'Attaque réservée' },
  arrow: {
    en: 'Its arrow is turned to show ready, activated or attack reserved.',
    fr: 'Sa flèche se tourne pour indiquer disponible, activée ou attaque réservée.',
  },
  companions: { en: 'Companions', fr: 'Cartes associées' },
  companionsInWords: {
    en: 'Companions: {first} and {second}.',
    fr: 'Cartes associées\u00a0: {first} et {second}.',
  },

  'group.quality': { en: 'Quality cards', fr: 'Cartes de qualité' },
  'group.command': { en: 'Command cards', fr: 'Cartes de commandement' },
  'group.gold': { en: 'Gold cards', fr: 'Cartes dorées' },
  'group.companion': { en: 'Companions', fr: 'Cartes associées' },
  'group.stratagem': { en: 'Stratagems (optional)', fr: 'Stratagèmes (en option)' },
  'group.skill': { en: 'Skills', fr: 'Compétences' },
  'group.spell': { en: 'Spells', fr: 'Sorts' },
  'group.brought': { en: 'Cards that stratagems bring in', fr: 'Cartes apportées par les stratagèmes' },
  'group.unit': { en: '{side}: {unit}', fr: '{side}\u00a0: {unit}' },
  'group.deck': { en: '{side}: command deck', fr: '{side}\u00a0: paquet de commandement' },
  'roster.unit': { en: 'Unit', fr: 'Unité' },
  'roster.quality': { en: 'Quality', fr: 'Qualité' },
  'roster.moves': { en: 'Moves', fr: 'Dépl.' },
  'roster.weapon': { en: 'Weapon', fr: 'Arme de tir' },
  'roster.abilities': { en: 'Abilities', fr: 'Capacités' },
  'roster.cards': { en: 'Cards', fr: 'Cartes' },
  'roster.points': { en: 'Points', fr: 'Points' },
  'roster.total': {
    en: '{units, plural, one {# unit} other {# units}}, {points} points, and a command deck of {deck, plural, one {# card} other {# cards}}. The army breaks when it has lost {breaks, plural, one {# unit} other {# units}}.',
    fr: '{units, plural, one {# unité} other {# unités}}, {points} points et un paquet de commandement de {deck, plural, one {# carte} other {# cartes}}. L’armée est brisée quand elle a perdu {breaks, plural, one {# unité} other {# unités}}.',
  },
  'roster.glossary': { en: 'Abilities of these units', fr: 'Capacités de ces unités' },
} satisfies Messages;

export type CardWords = Words<keyof typeof cardMessages>;

const WORDS = { en: wordsFor(cardMessages, 'en'), fr: wordsFor(cardMessages, 'fr') };

/** A33: a pack may word its cards in its own way. */
export function cardWords(pack: AttritionPack, language: Language): CardWords {
  return pack.words ? wordsFor(reworded(pack, 'card.', cardMessages), language) : WORDS[language];
}

/** A2: 7 is written 007. */
export function numeral(number: number): string {
  return String(number).padStart(3, '0');
}
