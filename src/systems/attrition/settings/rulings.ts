import type { SettingList } from '../../../content/settings.ts';

/** Matters that the author leaves open, and that have no number to turn. */
export const rulingSettings = {
  baseSize: {
    kind: 'choice',
    rule: 'A1',
    default: 'full',
    choices: {
      full: { en: 'Full size', fr: 'Pleine taille' },
      close: { en: 'Close order', fr: 'Ordre serré' },
    },
    name: { en: 'Bases', fr: 'Socles' },
    meaning: {
      en: 'Close order shrinks every base by a fifth, as for figures based on 20 mm and not 25.',
      fr: 'L’ordre serré réduit chaque socle d’un cinquième, comme pour des figurines soclées sur 20 mm et non 25.',
    },
  },
  repeatedAbilities: {
    kind: 'choice',
    rule: 'A4',
    default: 'once',
    choices: {
      once: { en: 'Counts once', fr: 'Compte une fois' },
      each: { en: 'Counts for each card', fr: 'Compte pour chaque carte' },
    },
    name: { en: 'An ability held twice', fr: 'Une capacité en double' },
    meaning: {
      en: 'Whether two cards with the same ability add up.',
      fr: 'Deux cartes portant la même capacité s’additionnent-elles ?',
    },
  },
  shownHands: {
    kind: 'choice',
    rule: 'A6',
    default: 'remembered',
    choices: {
      remembered: { en: 'Until they change', fr: 'Jusqu’à ce qu’elles changent' },
      forgotten: { en: 'For the turn', fr: 'Pour le tour' },
    },
    name: { en: 'Enemy cards are remembered', fr: 'On retient les cartes ennemies' },
    meaning: {
      en: 'How long the screen, and the computer, remember the enemy cards that they have seen.',
      fr: 'Combien de temps l’écran, et l’ordinateur, retiennent les cartes ennemies qu’ils ont vues.',
    },
  },
  moveLengthSet: {
    kind: 'choice',
    rule: 'A12',
    default: 'afresh',
    choices: {
      afresh: { en: 'Before each move', fr: 'Avant chaque déplacement' },
      onActivation: { en: 'On activating', fr: 'À l’activation' },
    },
    name: { en: 'The length of moves is set', fr: 'La longueur des déplacements est fixée' },
    meaning: {
      en: 'Whether a card lost during an activation shortens the moves that are left.',
      fr: 'Une carte perdue pendant l’activation raccourcit-elle les déplacements qui restent ?',
    },
  },
  passThroughFriends: {
    kind: 'switch',
    rule: 'A13',
    default: true,
    name: { en: 'Units pass through friends', fr: 'Les unités traversent leurs amis' },
    meaning: {
      en: 'If not, a friend is as much in the way as an enemy.',
      fr: 'Sinon, un ami barre le passage autant qu’un ennemi.',
    },
  },
  unitsBlockSight: {
    kind: 'switch',
    rule: 'A14',
    default: false,
    name: { en: 'Units block sight', fr: 'Les unités masquent la vue' },
    meaning: {
      en: 'Whether a unit of either side stops a shot that would cross its base.',
      fr: 'Une unité, amie ou ennemie, arrête-t-elle un tir qui traverserait son socle ?',
    },
  },
} satisfies SettingList;
