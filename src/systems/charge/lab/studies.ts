import type { Study, Trial } from '../../../contract/measures.ts';

const BAG: Trial = { name: { en: 'The bag', fr: 'La pioche' }, settings: { activation: 'bag' } };
const DIVISIONS: Trial = {
  name: { en: 'Divisions', fr: 'Les divisions' },
  settings: { activation: 'divisions' },
};
const SUITS: Trial = {
  name: { en: 'Hearts and spades', fr: 'Cœurs et piques' },
  settings: { activation: 'suits' },
};
const HAND: Trial = {
  name: { en: 'A hand of three', fr: 'Une main de trois' },
  settings: { activation: 'hand' },
};
const POOL: Trial = { name: { en: 'The pool', fr: 'Les dés de moral' }, settings: { morale: 'pool' } };
const COLOURS: Trial = { name: { en: 'Colours', fr: 'Les couleurs' }, settings: { morale: 'colours' } };

function against(bot: string, trials: readonly Trial[]): Trial[] {
  return trials.map((trial) => ({ ...trial, bots: ['captain', bot], swap: true }));
}

export const studies: Record<string, Study> = {
  goblins: {
    question: {
      en: 'Do the goblins really activate no more than half their army in a turn?',
      fr: 'Les gobelins n’activent-ils vraiment pas plus de la moitié de leur armée par tour ?',
    },
    method: {
      en: 'The author’s battle is refought with the bag. A unit that draws two reds and does nothing is not counted.',
      fr: 'La bataille de l’auteur est rejouée avec la pioche. Une unité qui tire deux rouges et ne fait rien n’est pas comptée.',
    },
    scenario: 'dwarves-and-goblins',
    battles: 1000,
    trials: [BAG],
    reads: ['activated', 'turns', 'destroyedAtBreak', 'lostAfterPursuit'],
  },
  waiting: {
    question: {
      en: 'Which activation system leaves a player waiting longest, and how often does a side do nothing all turn?',
      fr: 'Quel système d’activation fait attendre un joueur le plus longtemps, et combien de fois un camp ne fait-il rien d’un tour ?',
    },
    method: {
      en: 'Equal armies fight under each system. A wait is a run of enemy activations, which a reaction breaks.',
      fr: 'Des armées égales s’affrontent sous chaque système. Une attente est une suite d’activations adverses, qu’une réaction interrompt.',
    },
    scenario: 'mirror',
    battles: 500,
    trials: [BAG, DIVISIONS, SUITS, HAND],
    reads: ['longestWait', 'idleTurns', 'activated', 'turns'],
  },
  colours: {
    question: {
      en: 'Does morale by colours snowball, break levies first, and leave last stands?',
      fr: 'Le moral par couleurs fait-il boule de neige, brise-t-il d’abord les levées, et laisse-t-il des derniers carrés ?',
    },
    method: {
      en: 'Equal armies fight under each system of morale. It snowballs if late tests rout more of those who take them than early ones.',
      fr: 'Des armées égales s’affrontent sous chaque système de moral. Il y a boule de neige si les tests tardifs font fuir une plus grande part de l’armée que les premiers.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [POOL, COLOURS],
    reads: ['routsEarly', 'routsLate', 'firstToRout', 'lastStand', 'destroyedAtBreak'],
  },
  guard: {
    question: {
      en: 'Does morale by colours punish committing the guard early?',
      fr: 'Le moral par couleurs punit-il celui qui engage sa garde trop tôt ?',
    },
    method: {
      en: 'A captain who commits the guard at once plays one who keeps it back until a quarter of the army is lost, changing sides. The wins are the bolder one’s.',
      fr: 'Un capitaine qui engage sa garde d’emblée en affronte un qui la retient jusqu’à la perte d’un quart de l’armée, en changeant de camp. Les victoires sont celles du plus hardi.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: against('sparesGuard', [POOL, COLOURS]),
    reads: ['wins'],
  },
  holding: {
    question: { en: 'Is it worth holding an attack?', fr: 'Vaut-il la peine de retenir une attaque ?' },
    method: {
      en: 'A captain who holds attacks plays one who never does, changing sides. The wins are the holder’s.',
      fr: 'Un capitaine qui retient des attaques en affronte un qui ne le fait jamais, en changeant de camp. Les victoires sont celles du premier.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: against('neverHolds', [BAG, DIVISIONS]),
    reads: ['wins', 'heldReleased'],
  },
};
