import type { SettingList } from '../../../content/settings.ts';
import { BONUSES } from './pools.ts';

export const fightingSettings = {
  lightCover: {
    kind: 'choice',
    rule: 'F2',
    default: '1k0',
    choices: BONUSES,
    name: { en: 'Light cover', fr: 'Couvert léger' },
    meaning: {
      en: 'What it adds to Defence against a shot.',
      fr: 'Ce qu’il ajoute à la Défense contre un tir.',
    },
  },
  heavyCover: {
    kind: 'choice',
    rule: 'F2',
    default: '1k1',
    choices: BONUSES,
    name: { en: 'Heavy cover', fr: 'Couvert lourd' },
    meaning: {
      en: 'What it adds to Defence against a shot.',
      fr: 'Ce qu’il ajoute à la Défense contre un tir.',
    },
  },
  wallReach: {
    kind: 'number',
    rule: 'F2',
    default: 2,
    least: 0,
    most: 6,
    name: { en: 'Behind a wall', fr: 'Derrière un muret' },
    meaning: {
      en: 'How near a wall or a hedge gives cover, in inches.',
      fr: 'La distance à laquelle un muret ou une haie abrite, en pouces.',
    },
  },
  meleeReach: {
    kind: 'number',
    rule: 'F2',
    default: 1,
    least: 1,
    most: 3,
    name: { en: 'Reach in melee', fr: 'Allonge' },
    meaning: {
      en: 'Enemies this near, in inches, are in melee.',
      fr: 'Des ennemis à cette distance, en pouces, sont en mêlée.',
    },
  },
  chargeBonus: {
    kind: 'choice',
    rule: 'F2',
    default: '1k0',
    choices: BONUSES,
    name: { en: 'Charge', fr: 'Charge' },
    meaning: {
      en: 'What moving into melee adds to the attack.',
      fr: 'Ce qu’une arrivée en mêlée ajoute à l’attaque.',
    },
  },
  leaveMelee: {
    kind: 'switch',
    rule: 'F2',
    default: false,
    name: { en: 'Leaving a melee', fr: 'Quitter une mêlée' },
    meaning: {
      en: 'Whether a figure in melee may move away.',
      fr: 'Si une figurine en mêlée peut s’en éloigner.',
    },
  },
  shootIntoMelee: {
    kind: 'switch',
    rule: 'F2',
    default: false,
    name: { en: 'Shooting into melee', fr: 'Tirer dans une mêlée' },
    meaning: {
      en: 'Whether a figure in melee can be shot at.',
      fr: 'Si l’on peut tirer sur une figurine en mêlée.',
    },
  },
  screenLeaders: {
    kind: 'switch',
    rule: 'F2',
    default: true,
    name: { en: 'Screened leaders', fr: 'Meneurs protégés' },
    meaning: {
      en: 'Whether a leader is safe from a shooter that has a nearer target in his unit.',
      fr: 'Si un meneur est à l’abri d’un tireur qui a une cible plus proche dans son unité.',
    },
  },
  supportBonus: {
    kind: 'choice',
    rule: 'F4',
    default: '1k1',
    choices: BONUSES,
    name: { en: 'Support', fr: 'Soutien' },
    meaning: {
      en: 'What each supporter adds to an attack.',
      fr: 'Ce que chaque soutien ajoute à une attaque.',
    },
  },
  mostSupporters: {
    kind: 'number',
    rule: 'F4',
    default: 2,
    least: 0,
    most: 4,
    name: { en: 'Most supporters', fr: 'Soutiens au plus' },
    meaning: {
      en: 'How many figures may support one attack.',
      fr: 'Le nombre de figurines qui peuvent soutenir une attaque.',
    },
  },
  powersLast: {
    kind: 'number',
    rule: 'F4',
    default: 1,
    least: 1,
    most: 6,
    name: { en: 'Lasting powers', fr: 'Durée des pouvoirs' },
    meaning: {
      en: 'Darkness and a link end when their caster has been activated this many times more.',
      fr: 'Ténèbres et lien cessent quand leur lanceur a été activé ce nombre de fois de plus.',
    },
  },
  templatesHitFriends: {
    kind: 'switch',
    rule: 'F14',
    default: true,
    name: { en: 'Templates hit friends', fr: 'Gabarits aveugles' },
    meaning: {
      en: 'Whether a template strikes the attacker’s own side too.',
      fr: 'Si un gabarit frappe aussi le camp de l’attaquant.',
    },
  },
} satisfies SettingList;
