import { createRequire } from 'node:module';
import { Command } from 'commander';
import { LANGUAGES, type Language } from '../text/language.ts';
import { FRENCH_TITLES, HELP } from './help.ts';
import type { ExitCode } from './terminal.ts';

/** A command's work, given its options, with its argument among them by name. */
type Action = (options: never, language: Language) => Promise<ExitCode>;

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** `-3d6` and `-d6` are dice and not options, so a command that takes dice tells the two apart itself. */
function refuseUnknownOptions(command: Command): void {
  const unknown = command.args.find((word) => /^-+(?!d(?:[\d%{f]|$))[a-z]/i.test(word));
  if (unknown !== undefined)
    command.error(`unknown option '${unknown}'`, { code: 'commander.unknownOption' });
}

/** Only declarations: each command's code is imported when it runs, so that the others start quickly. */
export function createProgram(language: Language): Command {
  const help = (key: keyof typeof HELP): string => HELP[key][language];
  const program = new Command('sandtable')
    .description(help('sandtable'))
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (language === 'fr' ? (FRENCH_TITLES[title] ?? title) : title),
    })
    .option('--lang <en|fr>', help('lang'))
    .version(version, '-v, --version', help('version'))
    .helpOption('-h, --help', help('help'))
    .helpCommand('help [command]', help('help'))
    .hook('preAction', async () => {
      const { lang = language } = program.opts<{ lang?: string }>();
      if (!LANGUAGES.includes(lang as Language)) (await import('./options.ts')).refuseLanguage(lang);
    });

  function command(name: keyof typeof HELP, load: () => Promise<{ run: Action }>): Command {
    const declared = program.command(name).description(help(name));
    return declared.action(async () => {
      const named = declared.registeredArguments.map((argument, index): [string, unknown] => [
        argument.name(),
        declared.processedArgs[index],
      ]);
      const { run } = await load();
      const options = { ...declared.opts(), ...Object.fromEntries(named) };
      process.exitCode = await run(options as never, language);
    });
  }

  const contentCommand: typeof command = (name, load) =>
    command(name, load).option('--plugin <FILE>', help('plugin'), gather).option('--json', help('json'));

  const diceCommand: typeof command = (name, load) =>
    contentCommand(name, load)
      .argument('<expression...>', help('expression'))
      .option('--depth <N>', help('depth'))
      .option('--set <KEY=VALUE>', help('set'), gather)
      .option('--house <FILE>', help('house'), gather)
      .allowUnknownOption()
      .hook('preAction', refuseUnknownOptions);

  command('serve', () => import('./commands/serve.ts'))
    .option('--port <N>', help('port'))
    .option('--host <H>', help('host'));

  contentCommand('list', () => import('./commands/list.ts'));

  diceCommand('odds', () => import('./commands/odds.ts')).option('--all', help('all'));

  diceCommand('roll', () => import('./commands/roll.ts'))
    .option('--dice <FACES>', help('dice'))
    .option('--seed <S>', help('rollSeed'));

  contentCommand('playtest', () => import('./commands/playtest.ts'))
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

  contentCommand('replay', () => import('./commands/replay.ts'))
    .argument('<save>', help('save'))
    .option('--side <ID>', help('side'))
    .option('--short', help('short'));

  contentCommand('check', () => import('./commands/check.ts'))
    .argument('<pack>', help('pack'))
    .option('--system <ID>', help('system'));

  return program;
}
