import { wordsFor, type Words } from '../../text/words.ts';
import { useWords } from '../frame/words.ts';

const messages = {
  umpire: { en: 'Umpire', fr: 'Arbitre' },
  purpose: {
    en: 'Overrule the rules: move pieces, change counters, roll dice, write notes',
    fr: 'Passer outre les règles : déplacer des pièces, changer des compteurs, lancer des dés, écrire des notes',
  },
  umpired: { en: 'Umpired', fr: 'Arbitrée' },
  'umpired.meaning': {
    en: 'A player stepped in as umpire. The log tells each time.',
    fr: 'Un joueur est intervenu comme arbitre. Le journal dit chaque intervention.',
  },
  resume: { en: 'Back to play', fr: 'Reprendre le jeu' },
  invite: { en: 'Drag any piece, or tap one to change it.', fr: 'Faites glisser une pièce, ou touchez-la.' },
  'invite.help': {
    en: 'All that you do goes in the log, and can be undone.',
    fr: 'Tout va au journal, et peut s’annuler.',
  },
  held: {
    en: '{name}: drag, or tap where to go.',
    fr: '{name} : faites glisser, ou touchez la destination.',
  },
  'held.keys': {
    en: 'Arrows move{turns, select, true {, Shift+← and → turn} other {}}, Delete removes, Enter goes to the counters.',
    fr: 'Les flèches déplacent{turns, select, true {, Maj+← et → font pivoter} other {}}, Suppr retire, Entrée mène aux compteurs.',
  },
  carried: { en: '{name}: put down here?', fr: '{name} : poser ici ?' },
  'carried.keys': {
    en: 'Enter puts it down, Escape puts it back.',
    fr: 'Entrée pour poser, Échap pour renoncer.',
  },
  touches: { en: 'In contact with {name}.', fr: 'Au contact : {name}.' },
  putDown: { en: 'Put down', fr: 'Poser' },
  putBack: { en: 'Put back', fr: 'Renoncer' },
  midAction: {
    en: 'For now you can roll dice or write a note.',
    fr: 'Pour l’instant, vous pouvez lancer des dés ou écrire une note.',
  },
  'midAction.help': {
    en: 'The table can be changed between actions. Go back to play, and answer the question first.',
    fr: 'La table se modifie entre deux actions. Reprenez le jeu et répondez d’abord à la question.',
  },
  dice: { en: 'Dice to roll', fr: 'Dés à lancer' },
  'dice.help': {
    en: 'As on the Odds page: 2d6+1, 4d6kh3, 10d6cs>=5',
    fr: 'Comme sur la page des probabilités : 2d6+1, 4d6kh3, 10d6cs>=5',
  },
  roll: { en: 'Roll', fr: 'Lancer' },
  die: {
    en: '{face}{counts, select, true {} other {, which does not count}}',
    fr: '{face}{counts, select, true {} other {, qui ne compte pas}}',
  },
  moreDice: { en: 'and {count, number} more', fr: 'et {count, number} de plus' },
  note: { en: 'A note for the log', fr: 'Note au journal' },
  write: { en: 'Note', fr: 'Noter' },
  sheet: { en: 'The umpire’s changes', fr: 'Les modifications de l’arbitre' },
  next: { en: 'Acts next', fr: 'Faire jouer' },
  'next.label': { en: 'Acts next: {name}', fr: 'Faire jouer : {name}' },
  remove: { en: 'Remove', fr: 'Retirer' },
  sides: { en: 'Back to the sides', fr: 'Revenir aux camps' },
  less: { en: '{name}: one less', fr: '{name} : un de moins' },
  more: { en: '{name}: one more', fr: '{name} : un de plus' },
  takeCard: { en: 'Take away {name}', fr: 'Retirer {name}' },
  giveCard: { en: 'Add {name}', fr: 'Ajouter {name}' },
  findCard: { en: 'Find a card by name', fr: 'Chercher une carte par son nom' },
  addCard: { en: 'Add a card', fr: 'Ajouter une carte' },
};

const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };

export function useUmpireWords(): Words<keyof typeof messages> {
  return WORDS[useWords().language];
}
