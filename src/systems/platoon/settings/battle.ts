import type { SettingList } from '../../../content/settings.ts';

export const battleSettings = {
  turns: {
    kind: 'number',
    rule: 'P1',
    default: 6,
    least: 1,
    most: 30,
    name: { en: 'Turns', fr: 'Tours' },
    meaning: { en: 'How many turns are always played.', fr: 'Le nombre de tours toujours joués.' },
  },
  extraTurn: {
    kind: 'number',
    rule: 'P1',
    default: 4,
    least: 1,
    most: 7,
    name: { en: 'One more turn', fr: 'Tour supplémentaire' },
    meaning: {
      en: 'The die that adds one turn at the end; 7 for never.',
      fr: 'Le dé qui ajoute un tour à la fin ; 7 pour jamais.',
    },
  },
  forcePoints: {
    kind: 'number',
    rule: 'P1',
    default: 1000,
    least: 1,
    most: 100000,
    name: { en: 'Points', fr: 'Points' },
    meaning: { en: 'The most that a force may cost.', fr: 'Le coût maximal d’une force.' },
  },
  leastSquads: {
    kind: 'number',
    rule: 'P1',
    default: 2,
    least: 0,
    most: 10,
    name: { en: 'Fewest squads', fr: 'Minimum de groupes' },
    meaning: {
      en: 'The squads that every force must have.',
      fr: 'Les groupes de combat que toute force doit compter.',
    },
  },
  objectiveScore: {
    kind: 'number',
    rule: 'P1',
    default: 150,
    least: 0,
    most: 2000,
    name: { en: 'Worth of an objective', fr: 'Valeur d’un objectif' },
    meaning: {
      en: 'What each objective held at the end scores, in points.',
      fr: 'Ce que rapporte chaque objectif tenu à la fin, en points.',
    },
  },
  objectiveReach: {
    kind: 'number',
    rule: 'P1',
    default: 3,
    least: 0,
    most: 24,
    name: { en: 'Holding distance', fr: 'Distance de contrôle' },
    meaning: {
      en: 'How near men must be to an objective, in inches.',
      fr: 'La distance maximale entre les hommes et l’objectif, en pouces.',
    },
  },
  rearrange: {
    kind: 'switch',
    rule: 'P1',
    default: true,
    name: { en: 'Rearranging', fr: 'Redéploiement' },
    meaning: {
      en: 'Each player may rearrange their force in its zone before the battle.',
      fr: 'Chaque joueur peut réarranger sa force dans sa zone avant la bataille.',
    },
  },
  scale: {
    kind: 'choice',
    rule: 'P1',
    default: 'inches',
    choices: {
      inches: { en: 'inches', fr: 'pouces' },
      centimetres: { en: 'centimetres', fr: 'centimètres' },
    },
    name: { en: 'Read distances in', fr: 'Lire les distances en' },
    meaning: {
      en: 'For small figures, each inch is read as a centimetre. It changes nothing in play.',
      fr: 'Pour les petites figurines, chaque pouce se lit comme un centimètre. Sans effet sur le jeu.',
    },
  },
} satisfies SettingList;
