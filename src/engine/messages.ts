import type { Messages } from '../text/words.ts';

/** The engine's own refusals, events and results. Every system's messages include them. */
export const engineMessages = {
  'refuse.malformed': {
    en: 'That is not an answer to this question.',
    fr: 'Ce n’est pas une réponse à cette question.',
  },
  'refuse.mustAnswer': { en: 'You cannot pass here.', fr: 'Vous ne pouvez pas passer ici.' },
  'refuse.notOffered': { en: 'That is not one of the choices.', fr: 'Ce choix n’est pas proposé.' },
  'refuse.wrongCount': {
    en: 'Pick at least {least} and at most {most}.',
    fr: 'Choisissez-en au moins {least} et au plus {most}.',
  },
  'refuse.outOfRange': {
    en: 'Give a whole number from {least} to {most}.',
    fr: 'Donnez un nombre entier de {least} à {most}.',
  },
  'refuse.noRoom': {
    en: '{room, plural, =0 {That unit has no room for more.} other {That unit has room for only #.}}',
    fr: '{room, plural, =0 {Cette unité n’a plus de place.} other {Cette unité n’a de place que pour #.}}',
  },
  'refuse.outsideArea': {
    en: 'That is outside the marked area.',
    fr: 'C’est en dehors de la zone indiquée.',
  },
  'refuse.offPath': { en: 'That point is not on the path.', fr: 'Ce point n’est pas sur le trajet.' },
  'refuse.tooManyMoves': {
    en: '{most, plural, =0 {No move is left.} one {Only one move is left.} other {Only # moves are left.}}',
    fr: '{most, plural, =0 {Il ne reste aucun déplacement.} one {Il ne reste qu’un déplacement.} other {Il ne reste que # déplacements.}}',
  },
  'refuse.nothingDone': { en: 'Move, or pick an action.', fr: 'Déplacez l’unité ou choisissez une action.' },
  'refuse.wrongFaces': {
    en: 'Give {dice, plural, one {one face} other {# faces}}, from 1 to {sides}.',
    fr: 'Indiquez {dice, plural, one {une face} other {# faces}}, de 1 à {sides}.',
  },
  'refuse.notAsked': { en: 'It is not your turn to answer.', fr: 'Ce n’est pas à vous de répondre.' },
  'refuse.stale': {
    en: 'That question has already been answered.',
    fr: 'Cette question a déjà reçu une réponse.',
  },
  'refuse.battleOver': { en: 'The battle is over.', fr: 'La bataille est terminée.' },
  'refuse.nothingToUndo': { en: 'There is nothing to undo.', fr: 'Il n’y a rien à annuler.' },
  'refuse.undoPastChance': {
    en: 'Against another person you cannot undo past a roll, a draw, a reveal or their answer.',
    fr: 'Face à une autre personne, on ne revient pas sur un jet, un tirage, une révélation ou sa réponse.',
  },
  'engine.rolled': { en: 'Dice are rolled.', fr: 'Les dés sont lancés.' },
  'engine.resigned': { en: '{side} resign.', fr: '{side} : abandon.' },
  'engine.tookBack': {
    en: '{side} take back a decision after seeing what came of it.',
    fr: '{side} : une décision est reprise alors que sa suite était connue.',
  },
  'engine.resumed': {
    en: 'The rules have changed since this battle was saved. It goes on from here; earlier turns can be viewed but not undone.',
    fr: 'Les règles ont changé depuis la sauvegarde. La bataille reprend ici ; les tours précédents restent visibles mais ne s’annulent plus.',
  },
  'engine.unreadable': {
    en: 'Something happened that today’s rules cannot describe.',
    fr: 'Il s’est passé quelque chose que les règles actuelles ne savent pas décrire.',
  },
  'result.resigned': { en: 'The losing side resigned.', fr: 'Le camp vaincu a abandonné.' },
} satisfies Messages;
