import type { SettingList } from '../../../content/settings.ts';

/** What the source leaves open, and no other setting decides. */
export const rulingSettings = {
  charactersTire: {
    kind: 'switch',
    rule: 'H1',
    default: true,
    name: { en: 'Characters tire', fr: 'Les personnages se fatiguent' },
    meaning: {
      en: 'Their army’s tiredness counts against the characters’ Battle Sense.',
      fr: 'La fatigue de leur armée pèse sur le Sens des batailles des personnages.',
    },
  },
  lossesTaken: {
    kind: 'choice',
    rule: 'H2',
    default: 'last',
    choices: {
      last: { en: 'after the heroic phase', fr: 'après la phase héroïque' },
      first: { en: 'as soon as the generals roll', fr: 'dès le jet des généraux' },
    },
    name: { en: 'When losses are taken', fr: 'Moment des pertes' },
    meaning: {
      en: 'Taken at once, they can end the battle before the characters have played the turn.',
      fr: 'Appliquées aussitôt, elles peuvent finir la bataille avant que les personnages aient joué le tour.',
    },
  },
  loneRest: {
    kind: 'choice',
    rule: 'H3',
    default: 'hold',
    choices: {
      hold: { en: 'hold', fr: 'tenir' },
      withdraw: { en: 'withdraw', fr: 'se replier' },
    },
    name: { en: 'A rest offered in vain', fr: 'Un repos proposé en vain' },
    meaning: {
      en: 'The order of a general who alone offers a rest.',
      fr: 'L’ordre d’un général qui est seul à proposer un repos.',
    },
  },
  carryingCosts: {
    kind: 'switch',
    rule: 'H3',
    default: true,
    name: { en: 'Carrying costs the opportunity', fr: 'Porter coûte l’opportunité' },
    meaning: {
      en: 'A character who carries a friend neither seeks nor joins that turn’s opportunity.',
      fr: 'Un personnage qui porte un ami renonce à chercher comme à rejoindre l’opportunité du tour.',
    },
  },
  healingRaises: {
    kind: 'switch',
    rule: 'H5',
    default: true,
    name: { en: 'Healing raises the fallen', fr: 'Les soins relèvent' },
    meaning: {
      en: 'A character who is down can be healed during the battle.',
      fr: 'Un personnage à terre peut être soigné pendant la bataille.',
    },
  },
  opportunitiesATurn: {
    kind: 'number',
    rule: 'H6',
    default: 1,
    least: 1,
    most: 4,
    name: { en: 'Opportunities a turn', fr: 'Opportunités par tour' },
    meaning: {
      en: 'The most that a turn offers, one to each of the best rolls that pass.',
      fr: 'Nombre maximal offert en un tour, une pour chacun des meilleurs jets réussis.',
    },
  },
  opportunitiesReturn: {
    kind: 'switch',
    rule: 'H8',
    default: false,
    name: { en: 'Opportunities come round again', fr: 'Les opportunités reviennent' },
    meaning: {
      en: 'Once all those prepared have been played, they are offered again.',
      fr: 'Quand toutes celles préparées ont été jouées, on les propose de nouveau.',
    },
  },
  startingPlace: {
    kind: 'choice',
    rule: 'H10',
    default: 'melee',
    choices: {
      melee: { en: 'in the melee', fr: 'dans la mêlée' },
      rear: { en: 'in the rear guard', fr: 'à l’arrière-garde' },
    },
    name: { en: 'Where the party starts', fr: 'Place de départ du groupe' },
    meaning: {
      en: 'Where the characters spend the first turn.',
      fr: 'Où les personnages passent le premier tour.',
    },
  },
} satisfies SettingList;
