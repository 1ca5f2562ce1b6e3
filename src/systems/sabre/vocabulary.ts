import { factBits, type Vocabulary } from '../../content/abilities.ts';

const points = {
  melee: { rule: 'B8', text: { en: '{amount} Skill in melee', fr: '{amount} en Adresse en mêlée' } },
  aim: { rule: 'B10', text: { en: '{amount} Skill to shoot', fr: '{amount} en Adresse au tir' } },
  armour: { rule: 'B8', text: { en: '{amount} Armour', fr: '{amount} en Armure' } },
  enemyArmour: {
    rule: 'B8',
    text: { en: '{amount} to the enemy’s Armour in melee', fr: '{amount} à l’Armure ennemie en mêlée' },
  },
  enemyImpetus: {
    rule: 'B8',
    text: { en: '{amount} to the enemy’s impetus', fr: '{amount} à l’impetus ennemi' },
  },
  fightingRanks: {
    rule: 'B8',
    text: {
      en: '{amount} {size, plural, one {rank} other {ranks}} fighting',
      fr: '{amount} {size, plural, one {rang} other {rangs}} en mêlée',
    },
  },
  firingRanks: {
    rule: 'B10',
    text: {
      en: '{amount} {size, plural, one {rank} other {ranks}} firing',
      fr: '{amount} {size, plural, one {rang} other {rangs}} au tir',
    },
  },
  result: {
    rule: 'B9',
    text: { en: '{amount} to the result of a melee', fr: '{amount} au résultat d’une mêlée' },
  },
  morale: { rule: 'B9', text: { en: '{amount} Morale', fr: '{amount} au Moral' } },
  move: { rule: 'B6', text: { en: '{amount} cm to its move', fr: '{amount} cm de mouvement' } },
} satisfies Vocabulary['points'];

const conditions = {
  charging: { en: 'on the charge', fr: 'en charge' },
  withImpetus: { en: 'with impetus', fr: 'avec impetus' },
  toFront: { en: 'to its front', fr: 'de face' },
  againstHorse: { en: 'against horse', fr: 'contre la cavalerie' },
  againstFoot: { en: 'against foot', fr: 'contre l’infanterie' },
  underFire: { en: 'against shooting', fr: 'contre le tir' },
  defending: { en: 'on Defend', fr: 'en Défense' },
  inCover: { en: 'in cover', fr: 'à couvert' },
  inOpenOrder: { en: 'in open order', fr: 'en ordre lâche' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };
export const FACT = factBits<Condition>(conditions);
