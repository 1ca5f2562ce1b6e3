import type { Ability, Vocabulary } from '../../../content/abilities.ts';

/** A28: what a stratagem does to a hand, in the order in which it is done. */
export const stratagemPoints = {
  revealCards: {
    rule: 'A28',
    text: {
      en: 'an enemy shows {size, plural, one {a card} other {# cards}}',
      fr: 'un ennemi révèle {size, plural, one {une carte} other {# cartes}}',
    },
  },
  freezeCards: {
    rule: 'A28',
    text: {
      en: 'freeze {size, plural, one {an enemy card} other {# enemy cards}} for the turn',
      fr: 'gèle {size, plural, one {une carte ennemie} other {# cartes ennemies}} pour le tour',
    },
  },
  removeCards: {
    rule: 'A28',
    text: {
      en: 'an enemy loses {size, plural, one {a card} other {# cards}}',
      fr: 'un ennemi perd {size, plural, one {une carte} other {# cartes}}',
    },
  },
  transformEnemy: {
    rule: 'A28',
    text: {
      en: 'transform {size, plural, one {an enemy card} other {# enemy cards}}',
      fr: 'transforme {size, plural, one {une carte ennemie} other {# cartes ennemies}}',
    },
  },
  transformFriend: {
    rule: 'A28',
    text: {
      en: 'transform {size, plural, one {a friend’s card} other {# of a friend’s cards}}',
      fr: 'transforme {size, plural, one {une carte amie} other {# cartes amies}}',
    },
  },
  addCards: {
    rule: 'A28',
    text: {
      en: 'a friend gains {size, plural, one {a card} other {# cards}}',
      fr: 'un ami gagne {size, plural, one {une carte} other {# cartes}}',
    },
  },
  drawCards: {
    rule: 'A28',
    text: {
      en: 'a friend draws {size, plural, one {a command card} other {# command cards}}',
      fr: 'un ami pioche {size, plural, one {une carte} other {# cartes}} de commandement',
    },
  },
} satisfies Vocabulary['points'];

export type StratagemPoint = keyof typeof stratagemPoints;

export const STRATAGEM_POINTS = Object.keys(stratagemPoints) as StratagemPoint[];

export const HOSTILE: readonly string[] = ['revealCards', 'freezeCards', 'removeCards', 'transformEnemy'];

/** Those that bring in the card that their ability names. */
export const NAMING: readonly string[] = ['transformEnemy', 'transformFriend', 'addCards'];

export function isStratagemPoint(point: string): point is StratagemPoint {
  return Object.hasOwn(stratagemPoints, point);
}

export function isStratagem({ effects }: Ability): boolean {
  return effects.some(({ at }) => isStratagemPoint(at));
}

/** It is played on an enemy. Whatever it does for a friend is then done for the unit that plays it. */
export function isHostile({ effects }: Ability): boolean {
  return effects.some(({ at }) => HOSTILE.includes(at));
}
