import type { Study } from '../../../contract/measures.ts';

export const studies: Readonly<Record<string, Study>> = {
  numbers: {
    question: {
      en: 'Can a big, mediocre unit really cancel a good one’s edge?',
      fr: 'Une unité médiocre mais nombreuse peut-elle vraiment annuler l’avantage d’une bonne ?',
    },
    method: {
      en: 'Small Polish banners attack large Cossack regiments. We count the rounds in which the smaller side dealt more wounds and still did not win, then take the bonus for numbers away, and then double it.',
      fr: 'De petites bannières polonaises attaquent de gros régiments cosaques. On compte les rounds où le camp le moins nombreux a infligé le plus de blessures sans gagner, puis on retire le bonus du nombre, et enfin on le double.',
    },
    scenario: 'laager',
    battles: 2000,
    trials: [
      { name: { en: 'Numbers as written', fr: 'Le nombre tel quel' } },
      {
        name: { en: 'Numbers count for nothing', fr: 'Le nombre ne compte pas' },
        settings: { numbersBonus: 0, doubleBonus: 0 },
      },
      {
        name: { en: 'Numbers count double', fr: 'Le nombre compte double' },
        settings: { numbersBonus: 2, doubleBonus: 4 },
      },
    ],
    reads: ['edgeCancelled', 'meleesWon', 'wins'],
  },
};
