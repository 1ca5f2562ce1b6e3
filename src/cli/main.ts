#!/usr/bin/env node
import { LANGUAGES, pickLanguage, type Language } from '../text/language.ts';
import { createProgram } from './program.ts';

/** Help is written in the language, so it must be known before the arguments are parsed. */
function languageOf(args: readonly string[]): Language {
  const asked = args.flatMap((arg, index) => {
    const value = arg === '--lang' ? args[index + 1] : /^--lang=(.*)/.exec(arg)?.[1];
    return LANGUAGES.filter((language) => language === value);
  });
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
  return asked.at(-1) ?? pickLanguage([locale]);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(error.message);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1);
});

const args = process.argv.slice(2);
const language = languageOf(args);
const program = createProgram(language);
try {
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  const { reportFailure } = await import('./failure.ts');
  process.exitCode = reportFailure(error, program, language);
}
