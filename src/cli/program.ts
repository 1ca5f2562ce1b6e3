import { createRequire } from 'node:module';
import { Command } from 'commander';
import { LANGUAGES, type Language } from '../text/language.ts';
import { Commands } from './declare/commands.ts';
import { declareDice } from './declare/dice.ts';
import { declareLab } from './declare/lab.ts';
import { declarePacks } from './declare/packs.ts';
import { declarePrint } from './declare/print.ts';
import { declareReplay } from './declare/replay.ts';
import { declareServe } from './declare/serve.ts';
import { FRENCH_TITLES, HELP } from './help.ts';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const FAMILIES = [declareServe, declarePacks, declareDice, declareLab, declareReplay, declarePrint];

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

  const commands = new Commands(program, language);
  for (const declare of FAMILIES) declare(commands);
  return program;
}
