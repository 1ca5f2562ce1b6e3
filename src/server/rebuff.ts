import { OTHER_RELEASE, type Complaint } from '../match/online.ts';
import type { Language } from '../text/language.ts';
import { describeProblem, InputError } from '../text/problem.ts';
import { textsFrom, type Params } from '../text/words.ts';

const REASONS = {
  malformed: {
    status: 400,
    en: 'The server cannot read this: {cause}',
    fr: 'Le serveur ne peut pas lire ceci : {cause}',
  },
  wrongToken: {
    status: 401,
    en: 'This link opens no battle on this server. Check that it was copied whole, or ask for it again.',
    fr: 'Ce lien n’ouvre aucune bataille sur ce serveur. Vérifiez qu’il a été copié en entier, ou redemandez-le.',
  },
  foreignOrigin: {
    status: 403,
    en: 'Only this server’s own pages may call it. A proxy in front of it must pass on the Host header.',
    fr: 'Seules les pages de ce serveur peuvent l’appeler. Un proxy placé devant lui doit transmettre l’en-tête Host.',
  },
  spectator: {
    status: 403,
    en: 'Spectators can only watch.',
    fr: 'Les spectateurs ne peuvent que regarder.',
  },
  notOver: {
    status: 409,
    en: 'That must wait until the battle is over.',
    fr: 'Il faut attendre la fin de la bataille.',
  },
  otherRelease: { status: 409, ...OTHER_RELEASE },
  messageTooLarge: {
    status: 413,
    en: 'A message may be {kilobytes} kB at most.',
    fr: 'Un message ne peut dépasser {kilobytes} ko.',
  },
  uploadTooLarge: {
    status: 413,
    en: 'This is too large: a battle’s files may come to {megabytes} MB in all.',
    fr: 'C’est trop volumineux : les fichiers d’une bataille ne peuvent dépasser {megabytes} Mo en tout.',
  },
  battleTooLarge: {
    status: 413,
    en: 'This battle has reached the server’s limit of {megabytes} MB. It is kept; resign to end it and download it.',
    fr: 'Cette bataille a atteint la limite du serveur, {megabytes} Mo. Elle est conservée ; abandonnez pour la terminer et la télécharger.',
  },
  tooFast: {
    status: 429,
    en: 'That is too many requests at once. Wait a moment and try again.',
    fr: 'Trop de demandes à la fois. Patientez un instant, puis réessayez.',
  },
  crowded: {
    status: 429,
    en: 'This link is already open on {most} screens. Close one of them.',
    fr: 'Ce lien est déjà ouvert sur {most} écrans. Fermez-en un.',
  },
  unopenable: {
    status: 500,
    en: 'The server keeps this battle but cannot open it. Its log tells its owner why.',
    fr: 'Le serveur conserve cette bataille mais ne peut pas l’ouvrir. Son journal en donne la raison.',
  },
  fault: {
    status: 500,
    en: 'Something went wrong on the server. The battle stands as it did.',
    fr: 'Une erreur s’est produite sur le serveur. La bataille reste telle qu’elle était.',
  },
  busy: {
    status: 503,
    en: 'The server is too busy. Try again in a minute.',
    fr: 'Le serveur est trop occupé. Réessayez dans une minute.',
  },
  full: {
    status: 507,
    en: 'The server holds as many battles as it may. Its owner can make room.',
    fr: 'Le serveur contient déjà autant de batailles que possible. Son propriétaire peut faire de la place.',
  },
  notStored: {
    status: 507,
    en: 'The server could not write to its disk, so this was not done. Tell its owner, then try again.',
    fr: 'Le serveur n’a pas pu écrire sur son disque : rien n’a été fait. Prévenez son propriétaire, puis réessayez.',
  },
};

const sentence = textsFrom(REASONS);

/** A refusal by the server, as opposed to one by the rules. It never quotes a battle's data. */
export class Rebuff extends InputError {
  readonly reason: keyof typeof REASONS;

  constructor(reason: Rebuff['reason'], about?: Params) {
    super([{ place: {}, message: sentence(reason, about) }]);
    this.reason = reason;
  }
}

/** Where the server's owner reads of faults. It is never given a token or a request. */
export type Log = (line: string) => void;

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What a client is told of an error. The words of one that was not meant for them go only to the log. */
export function complaintOf(
  error: unknown,
  log: Log,
  language: Language = 'en',
): Complaint & { status: number } {
  if (!(error instanceof InputError)) {
    log(causeOf(error));
    return complaintOf(new Rebuff('fault'), log, language);
  }
  const { problems } = error;
  const message = problems.map((problem) => describeProblem(problem, language)).join('\n');
  return error instanceof Rebuff
    ? { status: REASONS[error.reason].status, error: error.reason, message, problems }
    : { status: 400, error: 'badInput', message, problems };
}
