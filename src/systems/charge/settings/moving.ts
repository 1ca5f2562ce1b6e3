import type { SettingList } from '../../../content/settings.ts';

export const movingSettings = {
  basing: {
    kind: 'choice',
    rule: 'C1',
    default: 'steps',
    choices: {
      steps: { en: 'count in steps', fr: 'compter en pas' },
      small: { en: '0.5 cm', fr: '0,5 cm' },
      medium: { en: '0.75 cm', fr: '0,75 cm' },
      large: { en: '1 cm', fr: '1 cm' },
      grand: { en: '1.5 cm', fr: '1,5 cm' },
    },
    name: { en: 'Length of a step', fr: 'Longueur d’un pas' },
    meaning: {
      en: 'How distances are shown. It changes nothing in play.',
      fr: 'L’affichage des distances. Sans effet sur le jeu.',
    },
  },
  marchSteps: {
    kind: 'number',
    rule: 'C14',
    default: 16,
    least: 0,
    most: 200,
    name: { en: 'Marching distance', fr: 'Distance de marche' },
    meaning: {
      en: 'Further than this from every enemy, a unit may move twice.',
      fr: 'Plus loin que cela de tout ennemi, une unité peut se déplacer deux fois.',
    },
  },
  closeMove: {
    kind: 'number',
    rule: 'C14',
    default: 6,
    least: 1,
    most: 40,
    name: { en: 'Move in close order', fr: 'Mouvement en ordre serré' },
    meaning: { en: 'In steps.', fr: 'En pas.' },
  },
  looseMove: {
    kind: 'number',
    rule: 'C14',
    default: 8,
    least: 1,
    most: 40,
    name: { en: 'Move in loose order', fr: 'Mouvement en ordre lâche' },
    meaning: { en: 'In steps.', fr: 'En pas.' },
  },
  dispersedMove: {
    kind: 'number',
    rule: 'C14',
    default: 10,
    least: 1,
    most: 40,
    name: { en: 'Move when dispersed', fr: 'Mouvement en ordre dispersé' },
    meaning: { en: 'In steps.', fr: 'En pas.' },
  },
  wheel: {
    kind: 'number',
    rule: 'C14',
    default: 45,
    least: 0,
    most: 180,
    name: { en: 'Wheel', fr: 'Conversion' },
    meaning: {
      en: 'The most degrees that close order turns in one move.',
      fr: 'L’angle maximal, en degrés, dont l’ordre serré tourne en un mouvement.',
    },
  },
  sidestep: {
    kind: 'number',
    rule: 'C14',
    default: 2,
    least: 0,
    most: 40,
    name: { en: 'Sidestep', fr: 'Pas de côté' },
    meaning: {
      en: 'Steps that close order may go sideways or backwards.',
      fr: 'Pas que l’ordre serré peut faire de côté ou à reculons.',
    },
  },
} satisfies SettingList;
