import type { Command } from 'commander';
import { gather, type Commands, type Loader } from './commands.ts';

const HELP = {
  odds: {
    en: 'give the exact odds of dice or of a rule',
    fr: 'donner les probabilités exactes d’un jet ou d’une règle',
  },
  roll: {
    en: 'roll dice or a rule once, and explain it',
    fr: 'lancer des dés ou une règle, et expliquer le jet',
  },
  expression: {
    en: 'dice, such as 4d6kh3, or a procedure, such as attrition.hits icons=4,3,2',
    fr: 'des dés, comme 4d6kh3, ou une procédure, comme attrition.hits icons=4,3,2',
  },
  depth: {
    en: 'the most extra rolls that an exploding die makes; the default is 12',
    fr: 'le nombre maximal de lancers en plus pour un dé explosif ; 12 par défaut',
  },
  all: { en: 'give every value a line of its own', fr: 'donner à chaque valeur sa propre ligne' },
  dice: {
    en: 'the faces of real dice, such as 6,4,1,3',
    fr: 'les faces de vrais dés, comme 6,4,1,3',
  },
  rollSeed: { en: 'the same seed gives the same roll', fr: 'une même graine donne le même jet' },
};

/** `-3d6` and `-d6` are dice and not options, so a command that takes dice tells the two apart itself. */
function refuseUnknownOptions(command: Command): void {
  const unknown = command.args.find((word) => /^-+(?!d(?:[\d%{f]|$))[a-z]/i.test(word));
  if (unknown !== undefined)
    command.error(`unknown option '${unknown}'`, { code: 'commander.unknownOption' });
}

export function declareDice(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  const diceCommand = (name: 'odds' | 'roll', load: Loader): Command =>
    commands
      .addReader(name, help(name), load)
      .argument('<expression...>', help('expression'))
      .option('--depth <N>', help('depth'))
      .option('--set <KEY=VALUE>', help('set'), gather)
      .option('--house <FILE>', help('house'), gather)
      .allowUnknownOption()
      .hook('preAction', refuseUnknownOptions);

  diceCommand('odds', () => import('../commands/odds.ts')).option('--all', help('all'));

  diceCommand('roll', () => import('../commands/roll.ts'))
    .option('--dice <FACES>', help('dice'))
    .option('--seed <S>', help('rollSeed'));
}
