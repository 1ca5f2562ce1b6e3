import type { Study } from '../../../contract/measures.ts';

export const studies: Readonly<Record<'opportunities', Study>> = {
  opportunities: {
    question: { en: 'How much do the opportunities matter?', fr: 'Combien pèsent les opportunités ?' },
    method: {
      en: 'The same battles are fought with no opportunities, with the stated chance of succeeding at one, and with the party always failing and always succeeding.',
      fr: 'Les mêmes batailles sont livrées sans opportunités, avec les chances de réussite annoncées, puis avec un groupe qui échoue toujours et qui réussit toujours.',
    },
    scenario: 'siege',
    battles: 4000,
    trials: [
      { name: { en: 'No opportunities', fr: 'Sans opportunités' }, settings: { opportunities: false } },
      {
        name: { en: 'At the stated chance', fr: 'Aux chances annoncées' },
        settings: { opportunities: true },
      },
      {
        name: { en: 'Always failing', fr: 'Toujours en échec' },
        settings: { opportunities: true, successChance: 0 },
      },
      {
        name: { en: 'Always succeeding', fr: 'Toujours en réussite' },
        settings: { opportunities: true, successChance: 100 },
      },
    ],
    reads: ['wins', 'turns', 'fallen'],
  },
};
