import type { Command } from 'commander';
import { gather, type Commands } from './commands.ts';

const HELP = {
  playtest: { en: 'have bots fight many battles', fr: 'faire livrer de nombreuses batailles aux automates' },
  compare: {
    en: 'fight the same battles with and without a change',
    fr: 'livrer les mêmes batailles avec et sans un changement',
  },
  sweep: {
    en: 'try a setting, or a number on a card, across a range',
    fr: 'essayer un réglage, ou un nombre d’une carte, sur toute une plage',
  },
  price: {
    en: 'find what each unit is worth, beside what it costs',
    fr: 'trouver ce que vaut chaque unité, en regard de son coût',
  },
  study: {
    en: 'answer a ready-made question about the rules',
    fr: 'répondre à une question toute prête sur les règles',
  },
  whichStudy: {
    en: 'such as attrition/momentum; without one, they are listed',
    fr: 'comme attrition/momentum ; à défaut, elles sont énumérées',
  },
  battles: {
    en: 'how many, for each variant; 1000 in a playtest',
    fr: 'combien, pour chaque variante ; 1000 dans un essai',
  },
  precision: {
    en: 'go on until the interval is this much either way, such as 1%',
    fr: 'continuer jusqu’à cette marge de part et d’autre, comme 1%',
  },
  change: {
    en: 'change a setting, or a value such as cards.201.melee; may be repeated',
    fr: 'changer un réglage, ou une valeur comme cards.201.melee ; peut se répéter',
  },
  base: {
    en: 'a house rule to play both times; may be repeated',
    fr: 'une règle maison jouée les deux fois ; peut se répéter',
  },
  against: { en: 'another scenario to play as “before”', fr: 'un autre scénario à jouer comme « avant »' },
  vary: {
    en: 'such as turns=4..12:2 or leftoverHits=lost,carried; twice for a grid',
    fr: 'comme turns=4..12:2 ou leftoverHits=lost,carried ; deux fois pour une grille',
  },
  table: {
    en: 'the pack’s scenario to fight on; the default is its mirror',
    fr: 'le scénario du paquet où combattre ; par défaut, son miroir',
  },
  instead: { en: 'a scenario in place of the study’s', fr: 'un scénario à la place de celui de l’étude' },
  duels: {
    en: 'for each pair of units; the default is 10, and 0 skips them',
    fr: 'par paire d’unités ; 10 par défaut, 0 pour s’en passer',
  },
  out: { en: 'write the new costs as a house rule', fr: 'écrire les nouveaux coûts en règle maison' },
  details: {
    en: 'gather all that a report does, without writing one',
    fr: 'relever tout ce que contient un rapport, sans l’écrire',
  },
  drawArmies: {
    en: 'draw each battle’s armies from the whole pack',
    fr: 'tirer les armées de chaque bataille dans tout le paquet',
  },
  report: {
    en: 'write a report, with CSV and JSON beside it',
    fr: 'écrire un rapport, accompagné de son CSV et de son JSON',
  },
  seed: {
    en: 'the same seed gives the same battles; the default is 1',
    fr: 'une même graine donne les mêmes batailles ; 1 par défaut',
  },
  bots: {
    en: 'in side order, such as captain,random or general:200 (playouts a decision); the default is captain',
    fr: 'dans l’ordre des camps, comme captain,random ou general:200 (simulations par décision) ; captain par défaut',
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
  const add = (name: 'playtest' | 'compare' | 'sweep' | 'price' | 'study'): Command =>
    commands.addReader(name, help(name), async () => ({ run: (await import('../commands/lab.ts'))[name] }));
  const fighting = (command: Command): Command =>
    command
      .option('--battles <N>', help('battles'))
      .option('--precision <P>', help('precision'))
      .option('--seed <S>', help('seed'))
      .option('--bots <NAMES>', help('bots'))
      .option('--threads <N>', help('threads'))
      .option('--set <KEY=VALUE>', help('change'), gather)
      .option('--house <FILE>', help('house'), gather)
      .option('--report <FILE.html>', help('report'))
      .option('--csv <FILE>', help('csv'))
      .option('--save-battles <DIR>', help('saveBattles'))
      .option('--patience <SECONDS>', help('patience'));
  const onScenario = (command: Command): Command =>
    fighting(command.argument('<scenario>', help('scenario')))
      .option('--swap', help('swap'))
      .option('--details', help('details'))
      .option('--abilities', help('abilities'))
      .option('--draw-armies', help('drawArmies'));

  onScenario(add('playtest'));
  onScenario(
    add('compare')
      .option('--base <FILE>', help('base'), gather)
      .option('--against <SCENARIO>', help('against')),
  );
  onScenario(add('sweep').requiredOption('--vary <KEY=RANGE>', help('vary'), gather));
  fighting(
    add('price')
      .argument('<pack>', help('pack'))
      .option('--scenario <ID>', help('table'))
      .option('--swap', help('swap'))
      .option('--duels <N>', help('duels'))
      .option('--out <FILE.yaml>', help('out')),
  );
  fighting(
    add('study').argument('[study]', help('whichStudy')).option('--scenario <SCENARIO>', help('instead')),
  );
}
