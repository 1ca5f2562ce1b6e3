import { factBits, type Vocabulary } from '../../content/abilities.ts';

/** Those from `commander` on are had or not, and an amount above nought gives them. */
const points = {
  attackDice: { rule: 'F2', text: { en: '{amount}k0 to its attack', fr: '{amount}k0 à son attaque' } },
  attack: { rule: 'F2', text: { en: '{amount}k{size} to its attack', fr: '{amount}k{size} à son attaque' } },
  defenceDice: { rule: 'F2', text: { en: '{amount}k0 Defence', fr: '{amount}k0 en Défense' } },
  defence: { rule: 'F2', text: { en: '{amount}k{size} Defence', fr: '{amount}k{size} en Défense' } },
  mental: { rule: 'F3', text: { en: '{amount}k{size} Mental', fr: '{amount}k{size} en Mental' } },
  control: {
    rule: 'F3',
    text: { en: '{amount}″ to its control radius', fr: '{amount}″ à son rayon de contrôle' },
  },
  commander: {
    rule: 'F8',
    text: {
      en: 'nearby units may test with its Mental',
      fr: 'les unités proches peuvent tester avec son Mental',
    },
  },
  chain: {
    rule: 'F8',
    text: {
      en: 'may test with its commander’s Mental at any distance',
      fr: 'peut tester avec le Mental de son commandant à toute distance',
    },
  },
  ambush: {
    rule: 'F9',
    text: {
      en: 'stays on alert after firing, if it has not moved and has another weapon in reserve',
      fr: 'reste en alerte après un tir, sans mouvement préalable et avec une autre arme en réserve',
    },
  },
  neverAlert: { rule: 'F7', text: { en: 'cannot go on alert', fr: 'ne peut pas se mettre en alerte' } },
  marksman: {
    rule: 'F2',
    text: { en: 'may shoot at a screened leader', fr: 'peut viser un meneur protégé' },
  },
} satisfies Vocabulary['points'];

/** They describe an attack, and hold for both figures in it. */
const conditions = {
  melee: { en: 'in melee', fr: 'en mêlée' },
  shooting: { en: 'at range', fr: 'à distance' },
  charging: { en: 'in a charge', fr: 'lors d’une charge' },
  reacting: { en: 'in a reaction', fr: 'lors d’une réaction' },
  inCover: { en: 'with the target in cover', fr: 'si la cible est à couvert' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };
export const FACT = factBits<Condition>(conditions);
