import type { Study } from '../../../contract/measures.ts';

const against = (bot: string): { bots: string[]; swap: true } => ({ bots: ['captain', bot], swap: true });

export const versionStudies: Record<string, Study> = {
  'battle-line': {
    question: {
      en: 'Do deployment, wheeling and guarded flanks decide a mass battle?',
      fr: 'Le déploiement, les conversions et les flancs gardés décident-ils d’une bataille rangée ?',
    },
    method: {
      en: 'A captain plays one who neglects just one of them, changing sides. The wins are the first one’s.',
      fr: 'Un capitaine en affronte un qui néglige un seul de ces points, en changeant de camp. Les victoires sont celles du premier.',
    },
    scenario: 'mass-battle',
    battles: 400,
    trials: [
      {
        name: { en: 'The other deploys deep and narrow', fr: 'L’autre se déploie en profondeur' },
        ...against('massed'),
      },
      {
        name: { en: 'The other deploys with gaps', fr: 'L’autre se déploie avec des trous' },
        ...against('scattered'),
      },
      { name: { en: 'The other never wheels', fr: 'L’autre ne converse jamais' }, ...against('rigid') },
      {
        name: { en: 'The other ignores its flanks', fr: 'L’autre néglige ses flancs' },
        ...against('ragged'),
      },
    ],
    reads: ['wins', 'flankAttacks', 'unitsLost'],
  },
};
