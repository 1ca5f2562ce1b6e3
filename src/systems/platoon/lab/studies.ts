import type { Study } from '../../../contract/measures.ts';

export const studies: Readonly<Record<string, Study>> = {
  runs: {
    question: {
      en: 'How often does the enemy draw three dice in a row, and does it decide battles?',
      fr: 'À quelle fréquence l’ennemi tire-t-il trois dés de suite, et cela décide-t-il des batailles ?',
    },
    method: {
      en: 'Equal forces fight with the bag as written, and then with runs cut short. To see what a run is worth, the first side is then handed three dice at the start of every turn.',
      fr: 'Des forces égales s’affrontent avec le sac tel quel, puis avec des séries écourtées. Pour mesurer ce que vaut une série, le premier camp reçoit ensuite trois dés au début de chaque tour.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      { name: { en: 'The bag as written', fr: 'Le sac tel quel' } },
      {
        name: { en: 'Never three while both have dice', fr: 'Jamais trois tant que chacun a des dés' },
        settings: { longestRun: 2 },
      },
      {
        name: {
          en: 'The first side opens each turn with three',
          fr: 'Le premier camp ouvre chaque tour par trois dés',
        },
        settings: { openingRun: 3 },
      },
    ],
    reads: ['threeInARow', 'longestRun', 'luckierWins', 'wins'],
  },
};
