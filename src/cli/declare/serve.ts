import type { Commands } from './commands.ts';

const HELP = {
  serve: { en: 'serve the app and online play', fr: 'servir l’application et le jeu en ligne' },
  port: {
    en: 'the port; the default is the first free from 5280',
    fr: 'le port ; par défaut, le premier libre à partir de 5280',
  },
  host: {
    en: 'the address to listen on; 0.0.0.0 lets in your network',
    fr: 'l’adresse d’écoute ; 0.0.0.0 ouvre l’accès à votre réseau',
  },
  data: {
    en: 'the folder that keeps online battles; the default is sandtable-data',
    fr: 'le dossier qui conserve les batailles en ligne ; par défaut, sandtable-data',
  },
};

export function declareServe(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands
    .add('serve', help('serve'), () => import('../commands/serve.ts'))
    .option('--port <N>', help('port'))
    .option('--host <H>', help('host'))
    .option('--data <DIR>', help('data'));
}
