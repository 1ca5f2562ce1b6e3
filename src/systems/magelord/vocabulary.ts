import { factBits, type Vocabulary } from '../../content/abilities.ts';

/** A point that is either had or not. A negative amount takes it away. */
function trait(rule: string, en: [string, string], fr: [string, string]): Vocabulary['points'][string] {
  const either = ([had, lost]: [string, string]): string => `{sign, select, minus {${lost}} other {${had}}}`;
  return { rule, text: { en: either(en), fr: either(fr) } };
}

const points = {
  attack: { rule: 'M5', text: { en: '{amount} Attack', fr: '{amount} en Attaque' } },
  defence: { rule: 'M5', text: { en: '{amount} Defence', fr: '{amount} en Défense' } },
  damage: {
    rule: 'M5',
    text: { en: 'its hits take {amount} Life', fr: 'ses touches retirent {amount} Vie' },
  },
  blows: {
    rule: 'M5',
    text: {
      en: '{amount} {size, plural, one {attack} other {attacks}}',
      fr: '{amount} {size, plural, one {attaque} other {attaques}}',
    },
  },
  move: { rule: 'M4', text: { en: '{amount}″ Move', fr: '{amount}″ en Mouvement' } },
  command: { rule: 'M3', text: { en: '{amount}″ to its command', fr: '{amount}″ à son commandement' } },
  casting: {
    rule: 'M6',
    text: { en: '{amount} to its rolls for powers', fr: '{amount} à ses jets de pouvoir' },
  },
  sureFooted: trait(
    'M4',
    ['ignores difficult ground', 'minds difficult ground'],
    ['ignore le terrain difficile', 'subit le terrain difficile'],
  ),
  elusive: trait(
    'M4',
    ['draws no parting blows', 'draws parting blows'],
    ['rompt le contact sans risque', 's’expose en rompant le contact'],
  ),
  keenEyed: trait(
    'M5',
    ['its shots ignore cover', 'its shots mind cover'],
    ['ses tirs ignorent le couvert', 'ses tirs subissent le couvert'],
  ),
  independent: trait(
    'M3',
    ['is always in command', 'needs command'],
    ['se passe de commandement', 'a besoin de commandement'],
  ),
} satisfies Vocabulary['points'];

/** All but the last describe an attack. */
const conditions = {
  inMelee: { en: 'in melee', fr: 'en mêlée' },
  shooting: { en: 'when it shoots', fr: 'au tir' },
  charging: { en: 'on a charge', fr: 'en charge' },
  standing: { en: 'if it has not moved', fr: 'sans avoir bougé' },
  outnumbering: { en: 'if a friend touches its target', fr: 'si un allié touche sa cible' },
  againstWounded: { en: 'against the wounded', fr: 'contre un blessé' },
  shotAt: { en: 'against shots', fr: 'contre les tirs' },
  charged: { en: 'against a charge', fr: 'contre une charge' },
  wounded: { en: 'while wounded', fr: 'après une blessure' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };
export const FACT = factBits<Condition>(conditions);

/** The points at which an attack's conditions are known. At the others, only `wounded` is. */
export const ATTACK_CONDITIONS: Readonly<Partial<Record<AbilityPoint, readonly Condition[]>>> = (() => {
  const attacking = [
    'inMelee',
    'shooting',
    'charging',
    'standing',
    'outnumbering',
    'againstWounded',
  ] as const;
  return {
    attack: attacking,
    damage: attacking,
    blows: attacking,
    keenEyed: ['shooting', 'standing', 'outnumbering', 'againstWounded'],
    defence: ['inMelee', 'shotAt', 'charged'],
  };
})();
