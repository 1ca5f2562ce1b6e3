import type { Commands } from './commands.ts';

const HELP = {
  replay: {
    en: 'check a saved battle and tell its story',
    fr: 'vérifier une bataille sauvegardée et la raconter',
  },
  save: { en: 'a file from the app or a playtest', fr: 'un fichier issu de l’application ou d’un essai' },
  side: { en: 'add what only this side saw', fr: 'ajouter ce que seul ce camp a vu' },
  short: { en: 'leave out routine lines and dice', fr: 'omettre les lignes de routine et les dés' },
  report: {
    en: 'write an illustrated battle report, as one page',
    fr: 'écrire un rapport de bataille illustré, en une page',
  },
};

export function declareReplay(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands
    .addReader('replay', help('replay'), () => import('../commands/replay.ts'))
    .argument('<save>', help('save'))
    .option('--side <ID>', help('side'))
    .option('--short', help('short'))
    .option('--report <FILE.html>', help('report'));
}
