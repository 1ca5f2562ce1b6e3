import { gather, type Commands } from './commands.ts';

const HELP = {
  playtest: { en: 'have bots fight many battles', fr: 'faire livrer de nombreuses batailles aux automates' },
  battles: { en: 'how many; the default is 1000', fr: 'combien ; 1000 par défaut' },
  seed: {
    en: 'the same seed gives the same battles; the default is 1',
    fr: 'une même graine donne les mêmes batailles ; 1 par défaut',
  },
  bots: {
    en: 'in side order, such as captain,random; the default is captain',
    fr: 'dans l’ordre des camps, comme captain,random ; captain par défaut',
  },
  swap: {
    en: 'bots change sides every other battle',
    fr: 'les automates changent de camp une bataille sur deux',
  },
  threads: { en: 'the default is one for each core', fr: 'par défaut, un par cœur' },
  abilities: {
    en: 'count the battles in which each ability comes into play',
    fr: 'compter les batailles où chaque capacité entre en jeu',
  },
  patience: {
    en: 'a battle that takes longer is a fault; the default is 30',
    fr: 'une bataille plus longue est une anomalie ; 30 par défaut',
  },
  csv: { en: 'also write the results as CSV', fr: 'écrire aussi les résultats en CSV' },
  saveBattles: { en: 'write every battle as a save', fr: 'écrire chaque bataille dans une sauvegarde' },
};

export function declareLab(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands
    .addReader('playtest', help('playtest'), () => import('../commands/playtest.ts'))
    .argument('<scenario>', help('scenario'))
    .option('--battles <N>', help('battles'))
    .option('--seed <S>', help('seed'))
    .option('--bots <NAMES>', help('bots'))
    .option('--swap', help('swap'))
    .option('--threads <N>', help('threads'))
    .option('--set <KEY=VALUE>', help('set'), gather)
    .option('--house <FILE>', help('house'), gather)
    .option('--abilities', help('abilities'))
    .option('--patience <SECONDS>', help('patience'))
    .option('--csv <FILE>', help('csv'))
    .option('--save-battles <DIR>', help('saveBattles'));
}
