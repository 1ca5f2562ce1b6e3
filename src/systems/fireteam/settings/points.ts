import type { SettingList } from '../../../content/settings.ts';
import { BONUSES } from './pools.ts';

export const pointsSettings = {
  movementPoints: {
    kind: 'number',
    rule: 'F11',
    default: 2,
    least: 0,
    most: 8,
    name: { en: 'Movement points', fr: 'Points de mouvement' },
    meaning: { en: 'For a unit that gives none.', fr: 'Pour une unité qui n’en indique pas.' },
  },
  actionPoints: {
    kind: 'number',
    rule: 'F11',
    default: 2,
    least: 1,
    most: 6,
    name: { en: 'Action points', fr: 'Points d’action' },
    meaning: { en: 'For a unit that gives none.', fr: 'Pour une unité qui n’en indique pas.' },
  },
  pointLength: {
    kind: 'number',
    rule: 'F11',
    default: 3,
    least: 1,
    most: 12,
    name: { en: 'A movement point', fr: 'Un point de mouvement' },
    meaning: {
      en: 'How far one point moves a figure, in inches.',
      fr: 'La distance que donne un point, en pouces.',
    },
  },
  counterReactions: {
    kind: 'switch',
    rule: 'F12',
    default: false,
    name: { en: 'Reacting to a reaction', fr: 'Réagir à une réaction' },
    meaning: {
      en: 'Whether reserve points may be spent to attack a unit that has just reacted.',
      fr: 'Si des points de réserve peuvent servir à attaquer une unité qui vient de réagir.',
    },
  },
  unreadyPenalty: {
    kind: 'choice',
    rule: 'F13',
    default: '1k1',
    choices: BONUSES,
    name: { en: 'Fired unready', fr: 'Tir sans préparation' },
    meaning: {
      en: 'What an attack loses for each point of bulk that is missing.',
      fr: 'Ce que perd une attaque par point d’encombrement manquant.',
    },
  },
  mostSuppression: {
    kind: 'number',
    rule: 'F14',
    default: 2,
    least: 0,
    most: 6,
    name: { en: 'Most suppression', fr: 'Suppression maximale' },
    meaning: {
      en: 'The most suppression points that a figure can have; 0 for no suppression.',
      fr: 'Le plus de points de suppression que porte une figurine ; 0 pour s’en passer.',
    },
  },
} satisfies SettingList;
