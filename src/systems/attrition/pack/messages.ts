import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with an Attrition pack. */
export const flaw = textsFrom({
  badMoves: {
    en: '{found} does not give moves. Write their number and length, like 2x4 or 2 × 4" (A12).',
    fr: '{found} ne décrit pas des déplacements. Écrivez leur nombre et leur longueur, comme 2x4 ou 2 × 4" (A12).',
  },
  badNumber: {
    en: '{found} is not a card’s number. Use a whole number from 1 to {most}, with no quotes.',
    fr: '{found} n’est pas un numéro de carte. Employez un entier de 1 à {most}, sans guillemets.',
  },
  noCard: { en: 'No card has the number {number}.', fr: 'Aucune carte ne porte le numéro {number}.' },
  notACompanion: {
    en: 'Card {number} is not a companion: that is a green, blue or red card numbered 100 or more, with no quality (A2).',
    fr: 'La carte {number} n’est pas une carte associée, c’est-à-dire verte, bleue ou rouge, numérotée à partir de 100 et sans qualité (A2).',
  },
  sameColour: {
    en: 'The two companions must be of different colours (A2).',
    fr: 'Les deux cartes associées doivent être de couleurs différentes (A2).',
  },
  notGold: {
    en: 'Card {number} is not a gold card, so it cannot be fielded as a unit (A2).',
    fr: 'La carte {number} n’est pas dorée et ne peut donc pas former une unité (A2).',
  },
  commandColour: {
    en: 'A card numbered under 100 with no quality is a command card, and must be green (A2).',
    fr: 'Une carte sans qualité numérotée sous 100 est une carte de commandement, et doit être verte (A2).',
  },
  weaponAndRange: {
    en: 'A missile weapon needs both “weapon” and “range” (A14).',
    fr: 'Une arme de tir demande à la fois « weapon » et « range » (A14).',
  },
  tooDear: {
    en: 'This army costs {cost} points, and the scenario allows {most}.',
    fr: 'Cette armée coûte {cost} points, et le scénario en permet {most}.',
  },
  qualities: { en: 'No quality is called “{name}”.', fr: 'Aucune qualité ne s’appelle « {name} ».' },
  qualityCount: {
    en: 'A quality has {needed} cards, and this one has {count} (A2).',
    fr: 'Une qualité compte {needed} cartes, et celle-ci en a {count} (A2).',
  },
});
