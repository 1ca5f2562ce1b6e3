import { CommanderError, type Command } from 'commander';
import type { Language, Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import { EXIT, warn, warnOf, type ExitCode } from './terminal.ts';

const text = textsFrom({
  unknownCommand: { en: 'There is no command “{name}”.', fr: 'La commande « {name} » n’existe pas.' },
  unknownOption: { en: 'There is no option “{name}”.', fr: 'L’option « {name} » n’existe pas.' },
  missingArgument: { en: 'The argument <{name}> is missing.', fr: 'Il manque l’argument <{name}>.' },
  missingValue: {
    en: 'The option “{name}” needs a value.',
    fr: 'Il manque la valeur de l’option « {name} ».',
  },
  excess: {
    en: 'There are too many arguments. Put a name with spaces in quotes.',
    fr: 'Il y a trop d’arguments. Mettez entre guillemets un nom qui contient des espaces.',
  },
  seeHelp: { en: 'See “{command} --help”.', fr: 'Voir « {command} --help ».' },
  unexpected: { en: 'Sandtable failed: {cause}', fr: 'Sandtable a échoué : {cause}' },
});

/** Commander's own wording is English only; what it quotes is the word at fault. */
function explain({ code, message }: CommanderError, command: Command): Text {
  const name = /'(.*)'/.exec(message)?.[1] ?? '';
  switch (code) {
    case 'commander.unknownCommand': {
      const known = command.commands.map((other) => other.name());
      return withSuggestion(text('unknownCommand', { name }), name, known);
    }
    case 'commander.unknownOption': {
      const known = [...command.options, ...(command.parent?.options ?? [])].map(({ long }) => long!);
      return withSuggestion(text('unknownOption', { name }), name.replace(/=.*/, ''), known);
    }
    case 'commander.missingArgument':
      return text('missingArgument', { name });
    case 'commander.optionMissingArgument':
      return text('missingValue', { name });
    case 'commander.excessArguments':
      return text('excess');
    default:
      return { en: message, fr: message };
  }
}

/** Says what went wrong, with no stack trace, and gives the code to exit with. */
export function reportFailure(error: unknown, program: Command, language: Language): ExitCode {
  if (error instanceof InputError) {
    warnOf(error.problems, language);
    return EXIT.badInput;
  }
  if (!(error instanceof CommanderError)) {
    warn(text('unexpected', { cause: error instanceof Error ? error.message : String(error) })[language]);
    return EXIT.failure;
  }
  if (error.exitCode === 0) return EXIT.success;
  if (error.code === 'commander.help') return EXIT.badInput;
  const called = program.commands.find((command) => command.name() === program.args[0]);
  const command = called ? `${program.name()} ${called.name()}` : program.name();
  warn(explain(error, called ?? program)[language], text('seeHelp', { command })[language]);
  return EXIT.badInput;
}
