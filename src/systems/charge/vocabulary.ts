import { factBits, type Vocabulary } from '../../content/abilities.ts';

const points = {
  allowance: { rule: 'C15', text: { en: '{amount} allowance', fr: '{amount} en tolérance' } },
  enemyAllowance: {
    rule: 'C15',
    text: { en: '{amount} to the enemy’s allowance', fr: '{amount} à la tolérance ennemie' },
  },
  fatigueDealt: { rule: 'C15', text: { en: '{amount} fatigue dealt', fr: '{amount} à la fatigue infligée' } },
  limit: {
    rule: 'C17',
    text: {
      en: 'bears {size} {sign, select, minus {less} other {more}} fatigue',
      fr: 'supporte {size} de fatigue en {sign, select, minus {moins} other {plus}}',
    },
  },
  move: {
    rule: 'C14',
    text: {
      en: '{amount} {size, plural, one {step} other {steps}} to each move',
      fr: '{amount} {size, plural, other {pas}} par mouvement',
    },
  },
  range: {
    rule: 'C18',
    text: {
      en: '{amount} {size, plural, one {step} other {steps}} of range',
      fr: '{amount} {size, plural, other {pas}} de portée',
    },
  },
  draw: {
    rule: 'C7',
    text: {
      en: '{amount} {size, plural, one {die} other {dice}} to activate',
      fr: '{amount} {size, plural, one {dé} other {dés}} à l’activation',
    },
  },
  poolDice: {
    rule: 'C19',
    text: {
      en: '{amount} {size, plural, one {die} other {dice}} to the morale pool when lost',
      fr: '{amount} {size, plural, one {dé} other {dés}} de moral en cas de perte',
    },
  },
  pursuit: {
    rule: 'C23',
    text: {
      en: '{amount} pursuit {size, plural, one {die} other {dice}}',
      fr: '{amount} {size, plural, one {dé} other {dés}} de poursuite',
    },
  },
  bows: {
    rule: 'C18',
    text: {
      en: '{sign, select, minus {has no bows} other {shoots with bows}}',
      fr: '{sign, select, minus {n’a pas d’arcs} other {tire à l’arc}}',
    },
  },
  mounted: {
    rule: 'C17',
    text: {
      en: '{sign, select, minus {fights on foot} other {rides down foot that gives ground}}',
      fr: '{sign, select, minus {combat à pied} other {piétine les fantassins qui reculent}}',
    },
  },
  standsFirm: {
    rule: 'C17',
    text: {
      en: '{sign, select, minus {can be shifted} other {never gives ground or falls into disorder}}',
      fr: '{sign, select, minus {peut être bousculée} other {ne subit ni recul ni désordre}}',
    },
  },
  feignsFlight: {
    rule: 'C18',
    text: {
      en: '{sign, select, minus {never feigns flight} other {feigns flight, and draws the enemy on in disorder}}',
      fr: '{sign, select, minus {ne simule jamais la fuite} other {simule la fuite et attire l’ennemi en désordre}}',
    },
  },
} satisfies Vocabulary['points'];

/** Those down to `againstFoot` hold only in an attack, for both units. */
const conditions = {
  melee: { en: 'in melee', fr: 'en mêlée' },
  shooting: { en: 'in shooting', fr: 'lors d’un tir' },
  charge: { en: 'in a charge', fr: 'lors d’une charge' },
  front: { en: 'when face to face', fr: 'de front' },
  flank: { en: 'on a flank or rear', fr: 'de flanc ou de dos' },
  againstMounted: { en: 'against mounted troops', fr: 'contre des troupes montées' },
  againstFoot: { en: 'against foot', fr: 'contre des fantassins' },
  close: { en: 'in close order', fr: 'en ordre serré' },
  loose: { en: 'in loose order', fr: 'en ordre lâche' },
  dispersed: { en: 'when dispersed', fr: 'en ordre dispersé' },
  fresh: { en: 'while fresh', fr: 'sans fatigue' },
  fatigued: { en: 'once fatigued', fr: 'avec de la fatigue' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };
export const FACT = factBits<Condition>(conditions);
