import type { SettingList } from '../../../content/settings.ts';

/** What the source leaves open, and no other setting decides. */
export const rulingSettings = {
  woodsDifficult: {
    kind: 'switch',
    rule: 'C3',
    default: true,
    name: { en: 'Woods are difficult', fr: 'Les bois sont difficiles' },
    meaning: {
      en: 'Woods, marshes, rocks and ruins are difficult ground. Otherwise they are only broken.',
      fr: 'Bois, marais, rochers et ruines sont difficiles. Sinon, ils ne sont qu’accidentés.',
    },
  },
  wallsBroken: {
    kind: 'switch',
    rule: 'C3',
    default: true,
    name: { en: 'Walls are broken ground', fr: 'Les murets sont accidentés' },
    meaning: {
      en: 'Close order cannot cross a wall or a hedge.',
      fr: 'L’ordre serré ne franchit ni muret ni haie.',
    },
  },
  mixing: {
    kind: 'choice',
    rule: 'C4',
    default: 'between',
    choices: {
      between: { en: 'always', fr: 'toujours' },
      alone: {
        en: 'only if it touches none of its own',
        fr: 'seulement si elle n’en touche aucune de la sienne',
      },
    },
    name: { en: 'Mixed divisions', fr: 'Divisions mêlées' },
    meaning: {
      en: 'When a unit may not deploy between two of another division.',
      fr: 'Quand une unité ne peut pas se déployer entre deux unités d’une autre division.',
    },
  },
  cardFocus: {
    kind: 'number',
    rule: 'C4',
    default: 0,
    least: 0,
    most: 5,
    name: { en: 'Focus with cards', fr: 'Focus avec les cartes' },
    meaning: {
      en: 'In the card systems, what the general’s division takes off its manoeuvre ratings.',
      fr: 'Dans les systèmes à cartes, ce que la division du général retire à ses valeurs de manœuvre.',
    },
  },
  tiedStakes: {
    kind: 'choice',
    rule: 'C6',
    default: 'returned',
    choices: {
      returned: { en: 'back in the bag', fr: 'remis dans la pioche' },
      discarded: { en: 'discarded', fr: 'défaussés' },
    },
    name: { en: 'Tied stakes', fr: 'Mises à égalité' },
    meaning: {
      en: 'What becomes of the dice of a tie for the initiative.',
      fr: 'Ce que deviennent les dés d’une égalité à l’initiative.',
    },
  },
  mayGiveUp: {
    kind: 'switch',
    rule: 'C8',
    default: true,
    name: { en: 'Giving up the phase', fr: 'Passer la main' },
    meaning: {
      en: 'A player who could still draw for a unit may give up the phase.',
      fr: 'Un joueur qui pourrait encore tirer pour une unité peut passer la main.',
    },
  },
  mayStandDown: {
    kind: 'switch',
    rule: 'C12',
    default: true,
    name: { en: 'Standing down', fr: 'En rester là' },
    meaning: {
      en: 'With a hand of cards, a player may pass without swapping one, and do no more that turn.',
      fr: 'Avec une main de cartes, on peut passer sans en changer, et ne plus rien faire de ce tour.',
    },
  },
  formInMelee: {
    kind: 'switch',
    rule: 'C14',
    default: false,
    name: { en: 'Changing formation in melee', fr: 'Changer de formation en mêlée' },
    meaning: {
      en: 'A unit that touches an enemy may change formation.',
      fr: 'Une unité au contact d’un ennemi peut changer de formation.',
    },
  },
  redUnderColours: {
    kind: 'switch',
    rule: 'C19',
    default: true,
    name: { en: 'A red under either morale', fr: 'Un rouge quel que soit le moral' },
    meaning: {
      en: 'A destroyed unit adds its red to the bag when morale is by colours too.',
      fr: 'Une unité anéantie ajoute aussi son rouge à la pioche avec le moral par couleurs.',
    },
  },
  moraleValues: {
    kind: 'choice',
    rule: 'C21',
    default: 'given',
    choices: {
      given: { en: 'as given', fr: 'données' },
      derived: { en: 'worked out', fr: 'déduites' },
    },
    name: { en: 'Morale values', fr: 'Valeurs de moral' },
    meaning: {
      en: 'Given for each troop type, or worked out from its value and attributes.',
      fr: 'Données pour chaque type de troupe, ou déduites de sa valeur et de ses attributs.',
    },
  },
} satisfies SettingList;
