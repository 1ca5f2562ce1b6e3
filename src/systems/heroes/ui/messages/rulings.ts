import type { Messages } from '../../../../text/words.ts';

export const rulingMessages = {
  sign: { en: '{label}: change the sign', fr: '{label} : changer le signe' },
  less: { en: '{label}: one less', fr: '{label} : un de moins' },
  more: { en: '{label}: one more', fr: '{label} : un de plus' },
  'fault.number': {
    en: '{label}: give a whole number from {least} to {most}.',
    fr: '{label} : donnez un nombre entier de {least} à {most}.',
  },
  'fault.blank': {
    en: '{label}: this cannot be left empty.',
    fr: '{label} : ce champ ne peut pas rester vide.',
  },
  'ruling.how': {
    en: 'To override a character or an army, tap it on the screen.',
    fr: 'Pour modifier un personnage ou une armée, touchez-les à l’écran.',
  },
  'ruling.battle': { en: 'Override or end the battle', fr: 'Arbitrer ou finir la bataille' },
  'ruling.skip': { en: 'Skip this phase', fr: 'Sauter cette phase' },
  'ruling.apply': { en: 'Apply', fr: 'Appliquer' },
  'ruling.pending': { en: 'Not applied yet.', fr: 'Pas encore appliqué.' },
  'ruling.forget': { en: 'Forget these changes', fr: 'Oublier ces changements' },
  'ruling.logged': {
    en: 'Your log records each change. The players’ display does not.',
    fr: 'Votre journal note chaque changement ; l’écran des joueurs n’en dit rien.',
  },
  'ruling.grant': { en: 'Give them an opportunity now', fr: 'Lui donner une opportunité' },
  'ruling.end': { en: 'End the battle now', fr: 'Finir la bataille maintenant' },
  'ruling.winner': { en: 'Victory: {army}', fr: 'Victoire : {army}' },
  'ruling.draw': { en: 'No victor', fr: 'Pas de vainqueur' },
  'note.label': {
    en: 'A line for the chronicle, which the players see',
    fr: 'Une ligne pour la chronique, que voient les joueurs',
  },
  'note.add': { en: 'Add', fr: 'Ajouter' },
  'written.name': { en: 'Name', fr: 'Nom' },
  'written.objective': { en: 'Objective', fr: 'Objectif' },
  'written.scene': { en: 'To read aloud', fr: 'À lire aux joueurs' },
  'written.opposition': { en: 'Opposition, for you alone', fr: 'Adversité, pour vous seul' },
  'written.score': { en: 'Score', fr: 'Score' },
  'written.rounds': { en: 'Limit in rounds', fr: 'Limite en rounds' },
  'written.burden': { en: 'Penalty on rolls', fr: 'Malus aux jets' },
  'written.experience': { en: 'Experience', fr: 'Expérience' },
  'written.onSuccess': { en: 'On success', fr: 'En cas de réussite' },
  'written.onFailure': { en: 'On failure', fr: 'En cas d’échec' },
  'written.more': { en: 'Scene, opposition and side effects', fr: 'Scène, adversité et effets' },
} satisfies Messages;
