import type { Study } from '../../../contract/measures.ts';

export const studies: Readonly<Record<string, Study>> = {
  alert: {
    question: {
      en: 'Does alert make defence too strong?',
      fr: 'La mise en alerte rend-elle la défense trop forte ?',
    },
    method: {
      en: 'The first side holds a wall against a horde, without the alert rule, with it, and with it and no test to pass.',
      fr: 'Le premier camp tient un mur contre une horde : sans la règle d’alerte, avec elle, puis avec elle et sans test à réussir.',
    },
    scenario: 'hold-the-pass',
    battles: 2000,
    trials: [
      { name: { en: 'Reserves only', fr: 'Réserves seules' }, settings: { alert: false } },
      { name: { en: 'With alert', fr: 'Avec l’alerte' } },
      { name: { en: 'Alert with no test', fr: 'Alerte sans test' }, settings: { alertTest: 0 } },
    ],
    reads: ['wins', 'reactions', 'reactionKills'],
  },
  control: {
    question: {
      en: 'Which punishes loss of control more, the negative die or sixes as fives?',
      fr: 'Qu’est-ce qui punit le plus la perte de contrôle : le dé négatif, ou les 6 comptés comme des 5 ?',
    },
    method: {
      en: 'Equal forces fight under each penalty. A captain seldom lets a figure stray, so a fallen leader is not replaced here, and any leader may be shot at.',
      fr: 'Des forces égales s’affrontent avec chaque pénalité. Un capitaine laisse rarement une figurine s’écarter : ici, un meneur tombé n’est donc pas remplacé, et tout meneur peut être visé.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      {
        name: { en: 'Sixes count as fives', fr: 'Les 6 valent 5' },
        settings: { uncontrolled: 'fives', promotion: false, screenLeaders: false },
      },
      {
        name: { en: 'The negative die', fr: 'Le dé négatif' },
        settings: { uncontrolled: 'negative', promotion: false, screenLeaders: false },
      },
    ],
    reads: ['uncontrolledKills', 'controlledKills', 'uncontrolled'],
  },
};
