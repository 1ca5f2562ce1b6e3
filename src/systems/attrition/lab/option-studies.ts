import type { Settings } from '../../../content/settings.ts';
import type { Study, Trial } from '../../../contract/measures.ts';

const METHOD = {
  en: 'Captains play without the rule, then with it, changing sides. In the last trial only one of them uses it, and the wins are that one’s.',
  fr: 'Des capitaines jouent sans la règle, puis avec, en changeant de camp. Au dernier essai, un seul des deux s’en sert, et les victoires sont les siennes.',
};

/** A rule off, then on for both sides, then used by one side against a captain who does without. */
function offAndOn(settings: Settings, abstainer = 'orthodox'): Trial[] {
  return [
    { name: { en: 'Without the rule', fr: 'Sans la règle' }, swap: true },
    { name: { en: 'Both sides use it', fr: 'Les deux camps s’en servent' }, settings, swap: true },
    {
      name: { en: 'One side uses it', fr: 'Un seul camp s’en sert' },
      settings,
      bots: ['captain', abstainer],
      swap: true,
    },
  ];
}

const comparison = { method: METHOD, scenario: 'mirror', battles: 1000 };

/** A25 to A29 and A31, each against the game without it. */
export const optionStudies: Record<string, Study> = {
  'forced-march': {
    ...comparison,
    question: { en: 'Is a forced march worth its card?', fr: 'Une marche forcée vaut-elle sa carte ?' },
    trials: offAndOn({ forcedMarch: true }),
    reads: ['wins', 'turns', 'forcedMarches', 'flankAttacks'],
  },
  'sure-hits': {
    ...comparison,
    question: { en: 'What do sure hits change?', fr: 'Que changent les touches garanties ?' },
    trials: offAndOn({ sureHits: true }),
    reads: ['wins', 'turns', 'unitsLost', 'sureHits'],
  },
  bluff: {
    ...comparison,
    question: {
      en: 'How much does bluff hide, and at what price?',
      fr: 'Que cache le bluff, et à quel prix ?',
    },
    trials: offAndOn({ bluff: true }),
    reads: ['wins', 'turns', 'cardsShown', 'blanksGiven'],
  },
  stratagems: {
    ...comparison,
    question: {
      en: 'Are stratagems better played than held?',
      fr: 'Vaut-il mieux jouer un stratagème que le garder en main ?',
    },
    trials: offAndOn({ stratagems: true }),
    reads: ['wins', 'turns', 'unitsLost', 'stratagems'],
  },
  terrain: {
    ...comparison,
    question: {
      en: 'Does terrain make the momentum worth taking?',
      fr: 'Le terrain rend-il l’élan intéressant ?',
    },
    scenario: 'ford',
    trials: offAndOn({ terrainInitiative: true }, 'thrifty'),
    reads: ['wins', 'turns', 'momentum', 'hiddenMarches'],
  },
  mages: {
    question: { en: 'What are a mage’s spells worth?', fr: 'Que valent les sorts d’un mage ?' },
    method: {
      en: 'A captain plays one who uses neither spells nor stratagems, changing sides. The wins are the first one’s.',
      fr: 'Un capitaine en affronte un qui n’use ni de sorts ni de stratagèmes, en changeant de camp. Les victoires sont celles du premier.',
    },
    scenario: 'fantasy',
    battles: 1000,
    trials: [0, 1, 2].map((spellsAtOnce) => ({
      name: [
        { en: 'No spell', fr: 'Aucun sort' },
        { en: 'One spell at a time', fr: 'Un sort à la fois' },
        { en: 'Two spells at a time', fr: 'Deux sorts à la fois' },
      ][spellsAtOnce]!,
      settings: { spellsAtOnce },
      bots: ['captain', 'orthodox'],
      swap: true,
    })),
    reads: ['wins', 'spellsLent', 'spellsLost'],
  },
};
