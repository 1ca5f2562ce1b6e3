import type { SettingList } from '../../../content/settings.ts';

export const movingSettings = {
  mageRange: {
    kind: 'number',
    rule: 'M3',
    default: 12,
    least: 0,
    most: 200,
    name: { en: 'Mage’s command', fr: 'Commandement du mage' },
    meaning: {
      en: 'How far the mage commands, in inches.',
      fr: 'La distance à laquelle le mage commande, en pouces.',
    },
  },
  commanderRange: {
    kind: 'number',
    rule: 'M3',
    default: 6,
    least: 0,
    most: 200,
    name: { en: 'Commander’s relay', fr: 'Relais d’un commandant' },
    meaning: {
      en: 'How far a commander who is in command passes it on, in inches.',
      fr: 'La distance à laquelle un commandant relaie les ordres qu’il reçoit, en pouces.',
    },
  },
  astrayPercent: {
    kind: 'number',
    rule: 'M3',
    default: 50,
    least: 0,
    most: 100,
    name: { en: 'Speed out of command', fr: 'Vitesse hors commandement' },
    meaning: {
      en: 'The percentage of its Move at which a figure out of command goes toward the mage.',
      fr: 'Le pourcentage de son Mouvement dont une figurine hors commandement se rapproche du mage.',
    },
  },
  fullMove: {
    kind: 'switch',
    rule: 'M4',
    default: false,
    name: { en: 'Whole moves', fr: 'Mouvement complet' },
    meaning: {
      en: 'A figure that moves must go its whole Move, unless it meets an enemy.',
      fr: 'Une figurine qui bouge doit parcourir tout son Mouvement, sauf si elle rencontre un ennemi.',
    },
  },
  runPercent: {
    kind: 'number',
    rule: 'M4',
    default: 200,
    least: 100,
    most: 400,
    name: { en: 'Running', fr: 'Course' },
    meaning: {
      en: 'How far a run goes, as a percentage of the Move.',
      fr: 'La longueur d’une course, en pourcentage du Mouvement.',
    },
  },
  roughFactor: {
    kind: 'number',
    rule: 'M4',
    default: 2,
    least: 1,
    most: 4,
    name: { en: 'Difficult ground', fr: 'Terrain difficile' },
    meaning: {
      en: 'How many inches of a move each inch of difficult ground takes.',
      fr: 'Les pouces de mouvement que coûte chaque pouce de terrain difficile.',
    },
  },
  stumbleOn: {
    kind: 'number',
    rule: 'M4',
    default: 1,
    least: 0,
    most: 6,
    name: { en: 'Stumbling', fr: 'Chute' },
    meaning: {
      en: 'The highest die that wounds a figure running through difficult ground; 0 for never.',
      fr: 'Le plus haut dé qui blesse une figurine courant en terrain difficile ; 0 pour jamais.',
    },
  },
  stumbleLife: {
    kind: 'number',
    rule: 'M4',
    default: 1,
    least: 1,
    most: 10,
    name: { en: 'Cost of a stumble', fr: 'Prix d’une chute' },
    meaning: { en: 'The Life that a stumble takes.', fr: 'Les points de Vie que coûte une chute.' },
  },
  partingBlows: {
    kind: 'switch',
    rule: 'M4',
    default: true,
    name: { en: 'Parting blows', fr: 'Coups dans le dos' },
    meaning: {
      en: 'Each enemy that a figure walks away from attacks it first.',
      fr: 'Chaque ennemi dont une figurine rompt le contact l’attaque d’abord.',
    },
  },
} satisfies SettingList;
