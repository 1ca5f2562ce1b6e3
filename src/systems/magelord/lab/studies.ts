import type { Study, Trial } from '../../../contract/measures.ts';

function facing(faction: string, en: string, fr: string): Trial {
  return { name: { en, fr }, settings: { 'scenarios.mirror.sides.2.faction': faction } };
}

export const studies: Readonly<Record<string, Study>> = {
  'whole-turn': {
    question: {
      en: 'With whole turns and no defence roll, does whoever strikes first wipe out an enemy who has not yet moved?',
      fr: 'Avec des tours entiers et sans jet de défense, celui qui frappe le premier balaie-t-il un ennemi qui n’a pas encore bougé ?',
    },
    method: {
      en: 'Equal bands fight as written, and then with hits that take two and three times as much Life.',
      fr: 'Des bandes égales s’affrontent selon la règle, puis avec des touches qui retirent deux et trois fois plus de Vie.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      { name: { en: 'A hit takes 1 Life', fr: 'Une touche retire 1 point de Vie' } },
      { name: { en: 'A hit takes 2', fr: 'Une touche en retire 2' }, settings: { hitLife: 2 } },
      { name: { en: 'A hit takes 3', fr: 'Une touche en retire 3' }, settings: { hitLife: 3 } },
    ],
    reads: ['openerWins', 'firstBloodWins', 'mageSlain', 'turns'],
  },
  command: {
    question: {
      en: 'How much does the reach of command matter?',
      fr: 'Quel est le poids de la portée du commandement ?',
    },
    method: {
      en: 'Equal bands fight with the mage’s command as written, with half of it, and with one that covers the table.',
      fr: 'Des bandes égales s’affrontent avec le commandement du mage tel quel, réduit de moitié, puis étendu à toute la table.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      { name: { en: '12″', fr: '12″' } },
      { name: { en: '6″', fr: '6″' }, settings: { mageRange: 6 } },
      { name: { en: 'The whole table', fr: 'Toute la table' }, settings: { mageRange: 60 } },
    ],
    reads: ['astray', 'relayed', 'mageSlain'],
  },
  'all-round': {
    question: {
      en: 'Is the all-round faction really without a strong or a weak match?',
      fr: 'La faction polyvalente est-elle vraiment sans bon ni mauvais adversaire ?',
    },
    method: {
      en: 'The Lantern League meets itself and then each other faction, on the even table. The wins are the League’s.',
      fr: 'La Ligue des Lanternes affronte son double, puis chaque autre faction, sur la table symétrique. Les victoires sont celles de la Ligue.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [
      facing('lantern', 'Against itself', 'Contre elle-même'),
      facing('veil', 'Against the Veiled Caravan', 'Contre la Caravane voilée'),
      facing('ossuary', 'Against the Ossuary Choir', 'Contre le Chœur de l’Ossuaire'),
      facing('thunderhide', 'Against the Thunderhide Clans', 'Contre les Clans Cuir-Tonnerre'),
      facing('briar', 'Against the Briar Wardens', 'Contre les Veilleurs des Ronces'),
    ],
    reads: ['wins', 'mageSlain'],
  },
};
