import type { Text } from '../../text/language.ts';
import type { Query } from './query.ts';

export interface Example extends Partial<Omit<Query, 'text'>> {
  name: Text;
  text: Text;
}

const plain = (text: string): Text => ({ en: text, fr: text });

export const EXAMPLES: readonly Example[] = [
  {
    name: { en: 'Hit, then wound', fr: 'Toucher, puis blesser' },
    text: {
      en: 'Ten shots: (10d6cs>=3)d6cs>=4\nRe-rolling ones: (10d6r1cs>=3)d6cs>=4',
      fr: 'Dix tirs: (10d6cs>=3)d6cs>=4\nEn relançant les 1: (10d6r1cs>=3)d6cs>=4',
    },
  },
  { name: { en: 'How many dice?', fr: 'Combien de dés ?' }, text: plain('Nd6cs>=5'), show: 'atLeast' },
  {
    name: { en: 'Advantage', fr: 'Avantage' },
    text: {
      en: 'Plain: d20\nAdvantage: 2d20kh1\nDisadvantage: 2d20kl1',
      fr: 'Simple: d20\nAvantage: 2d20kh1\nDésavantage: 2d20kl1',
    },
    show: 'atLeast',
  },
  { name: { en: 'A morale test', fr: 'Un test de moral' }, text: plain('2d6<=N'), from: 2, to: 12, at: 8 },
  { name: { en: 'Exploding dice', fr: 'Dés explosifs' }, text: plain('3d6\n3d6!') },
  {
    name: { en: 'Change a game’s rule', fr: 'Changer une règle de jeu' },
    text: {
      en: 'As written: attrition.volley\nFrailer greens: attrition.volley --set greenAbsorbs=2',
      fr: 'Règle d’origine: attrition.volley\nVertes fragiles: attrition.volley --set greenAbsorbs=2',
    },
  },
];

/** Each piece of the notation, by example. */
export const CRIB: readonly { written: string[]; means: Text }[] = [
  {
    written: ['3d6', 'd20', 'd%'],
    means: { en: 'Roll dice and add them up.', fr: 'Lancer des dés et les additionner.' },
  },
  {
    written: ['4dF', 'd{0,0,1,2}'],
    means: {
      en: 'Fudge dice, and dice with your own faces.',
      fr: 'Dés Fudge, et dés aux faces de votre choix.',
    },
  },
  {
    written: ['2d6+3', '2*(d6-1)'],
    means: { en: 'Add, subtract, multiply.', fr: 'Additionner, soustraire, multiplier.' },
  },
  {
    written: ['4d6kh3', '2d20kl1', '4k3'],
    means: {
      en: 'Keep the highest or the lowest. 4k3 is 4d6kh3.',
      fr: 'Garder les meilleurs ou les pires. 4k3 vaut 4d6kh3.',
    },
  },
  {
    written: ['4d6dl1', '4d6dh1'],
    means: { en: 'Drop the lowest or the highest.', fr: 'Écarter les pires ou les meilleurs.' },
  },
  {
    written: ['10d6cs>=5'],
    means: { en: 'Count the dice that show 5 or more.', fr: 'Compter les dés qui font 5 ou plus.' },
  },
  {
    written: ['2d6<=8', '3k2>2k2'],
    means: {
      en: 'Compare totals: 1 if it holds, 0 if not.',
      fr: 'Comparer des totaux : 1 si c’est vrai, 0 sinon.',
    },
  },
  {
    written: ['2d6r1', '2d6r<3', 'd6rr1'],
    means: {
      en: 'Re-roll once, or with rr until it stops.',
      fr: 'Relancer une fois, ou avec rr autant qu’il le faut.',
    },
  },
  {
    written: ['3d6!', '3d6!!', 'd10!>=9'],
    means: {
      en: 'Explode: as extra dice, or with !! on to the same die.',
      fr: 'Exploser : en dés de plus, ou avec !! sur le même dé.',
    },
  },
  {
    written: ['(10d6cs>=3)d6cs>=4'],
    means: {
      en: 'One roll gives the number of dice in the next.',
      fr: 'Un jet donne le nombre de dés du suivant.',
    },
  },
  {
    written: ['Nd6kh2', '3d6>=N'],
    means: {
      en: 'N for any number gives a table across its range.',
      fr: 'N à la place d’un nombre donne un tableau sur toute sa plage.',
    },
  },
  {
    written: ['Sword: d8+2'],
    means: { en: 'Name a line, before a colon.', fr: 'Nommer une ligne, avant deux points.' },
  },
];
