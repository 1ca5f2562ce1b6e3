import type { Study } from '../../../contract/measures.ts';

const againstThrift = { bots: ['captain', 'thrifty'], swap: true };
const againstBrute = { bots: ['captain', 'brute'], swap: true };

export const studies: Record<string, Study> = {
  cohesion: {
    question: {
      en: 'Do solid troops really keep their cohesion longer?',
      fr: 'Les troupes solides gardent-elles vraiment leur cohésion plus longtemps ?',
    },
    method: {
      en: 'Each unit’s kind and quality are drawn at random, so that every quality gets the same work to do.',
      fr: 'Le type et la qualité de chaque unité sont tirés au hasard, pour que toutes les qualités aient la même besogne.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [{ name: { en: 'Random armies', fr: 'Armées au hasard' }, drawArmies: true }],
    reads: ['lossesAtTheEnd', 'testsPassed', 'standing'],
  },
  momentum: {
    question: {
      en: 'Is momentum ever worth its cards?',
      fr: 'L’élan vaut-il jamais les cartes qu’il coûte ?',
    },
    method: {
      en: 'A captain who buys momentum plays one who never does, changing sides. The wins are the buyer’s.',
      fr: 'Un capitaine qui achète l’élan affronte un capitaine qui ne l’achète jamais, en changeant de camp. Les victoires sont celles de l’acheteur.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      {
        name: { en: 'Bought when it looks worth it', fr: 'Acheté quand il semble rentable' },
        ...againstThrift,
      },
      { name: { en: 'Always bought', fr: 'Toujours acheté' }, bots: ['eager', 'thrifty'], swap: true },
      {
        name: { en: 'Paid from the commander’s hand', fr: 'Payé par la main du commandant' },
        settings: { momentumPaidBy: 'commander' },
        ...againstThrift,
      },
      {
        name: { en: 'Adding three hits', fr: 'Avec trois touches en plus' },
        settings: { momentumHits: 3 },
        ...againstThrift,
      },
    ],
    reads: ['wins', 'momentum'],
  },
  charging: {
    question: {
      en: 'Does anything beat charging straight ahead?',
      fr: 'Y a-t-il mieux à faire que charger droit devant ?',
    },
    method: {
      en: 'The captain plays the brute, which goes for the nearest enemy, changing sides. The wins are the captain’s.',
      fr: 'Le capitaine affronte la brute, qui fonce sur l’ennemi le plus proche, en changeant de camp. Les victoires sont celles du capitaine.',
    },
    scenario: 'mirror',
    battles: 500,
    trials: [
      { name: { en: 'As written', fr: 'Règles d’origine' }, ...againstBrute },
      {
        name: { en: 'Objectives worth nothing', fr: 'Objectifs sans valeur' },
        settings: { objectiveScore: 0, objectiveCards: 0 },
        ...againstBrute,
      },
      { name: { en: 'Across a river', fr: 'À travers une rivière' }, scenario: 'ford', ...againstBrute },
    ],
    reads: ['wins', 'flankAttacks', 'jointAttacks'],
  },
  leftovers: {
    question: {
      en: 'What changes if leftover hits carry over?',
      fr: 'Que se passe-t-il si les touches en surplus sont reportées ?',
    },
    method: {
      en: 'Knights and spears meet bows and light horse, under each ruling. The wins are the first side’s.',
      fr: 'Chevaliers et lanciers affrontent archers et cavalerie légère, sous chacune des deux règles. Les victoires sont celles du premier camp.',
    },
    scenario: 'ford',
    battles: 2000,
    trials: [
      { name: { en: 'Hits are lost', fr: 'Touches perdues' }, settings: { leftoverHits: 'lost' } },
      { name: { en: 'Hits carry over', fr: 'Touches reportées' }, settings: { leftoverHits: 'carried' } },
    ],
    reads: ['wins', 'turns', 'unitsLost', 'idleVolleys'],
  },
};
