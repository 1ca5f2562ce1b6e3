import type { SettingList } from '../../../content/settings.ts';

export const diceSettings = {
  testDice: {
    kind: 'number',
    rule: 'H3',
    default: 1,
    least: 1,
    most: 5,
    name: { en: 'Dice in a test', fr: 'Dés d’un test' },
    meaning: {
      en: 'How many dice a test rolls, before any that the skill adds.',
      fr: 'Nombre de dés lancés pour un test, avant ceux qu’ajoute la compétence.',
    },
  },
  testSides: {
    kind: 'number',
    rule: 'H3',
    default: 20,
    least: 2,
    most: 100,
    name: { en: 'Sides of those dice', fr: 'Faces de ces dés' },
    meaning: { en: '20 for a d20, 6 for ordinary dice.', fr: '20 pour un d20, 6 pour des dés ordinaires.' },
  },
  skillAdds: {
    kind: 'choice',
    rule: 'H3',
    default: 'points',
    name: { en: 'What a skill adds', fr: 'Ce qu’ajoute une compétence' },
    meaning: {
      en: 'Points added to the roll, or more dice of which the best are kept.',
      fr: 'Des points ajoutés au jet, ou des dés en plus dont on garde les meilleurs.',
    },
    choices: { points: { en: 'points', fr: 'des points' }, dice: { en: 'dice', fr: 'des dés' } },
  },
  explosions: {
    kind: 'number',
    rule: 'H3',
    default: 0,
    least: 0,
    most: 3,
    name: { en: 'Exploding dice', fr: 'Dés explosifs' },
    meaning: {
      en: 'How many times a test’s die that shows its highest face is rolled again and added.',
      fr: 'Nombre de fois qu’un dé de test qui fait son maximum est relancé et ajouté.',
    },
  },
  usualSkill: {
    kind: 'number',
    rule: 'H3',
    default: 4,
    least: 0,
    most: 20,
    name: { en: 'Usual skill', fr: 'Compétence courante' },
    meaning: {
      en: 'The Art of War of a general who is given none.',
      fr: 'L’Art de la guerre d’un général auquel on n’en donne pas.',
    },
  },
  difficulty: {
    kind: 'number',
    rule: 'H3',
    default: 15,
    least: 1,
    most: 100,
    name: { en: 'Strategic difficulty', fr: 'Difficulté stratégique' },
    meaning: {
      en: 'That of an army which is given none of its own.',
      fr: 'Celle d’une armée à laquelle on n’en donne pas.',
    },
  },
} as const satisfies SettingList;
