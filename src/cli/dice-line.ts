import { GREATEST_DEPTH, namesProcedure, type DiceOptions } from '../dice/notation/index.ts';
import type { Call } from '../systems/odds.ts';
import type { Language, Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import type { ContentOptions } from './options.ts';
import { EXIT, warn, type ExitCode } from './terminal.ts';

// Dice notation must start quickly, so all that loads a system or the message formatter is imported when needed.

/** What `odds` and `roll` both take. */
export interface LineOptions extends ContentOptions {
  expression: string[];
  depth?: string;
  set?: string[];
  house?: string[];
}

export interface Answering<Answer> {
  dice(line: string, options: DiceOptions): Answer;
  procedure(call: Call): Promise<Answer>;
  /** `call` is the procedure with every argument, as it would be typed. */
  show(answer: Answer, call?: string): void;
}

const COLUMN: Text = { en: 'Column #: ', fr: 'Colonne # : ' };
const IDLE: Text = { en: '# has no effect here.', fr: '# est sans effet ici.' };
const SHOWN_BEFORE = 50;
const SHOWN_AFTER = 24;

export function warnOfIdle(flag: string, value: unknown, language: Language): void {
  if (value !== undefined) warn(IDLE[language].replace('#', flag));
}

/** The part of a line around a column, and under it a caret. */
function pointAt(line: string, column: number): string[] {
  const start = Math.max(0, column - 1 - SHOWN_BEFORE);
  const before = (start > 0 ? '…' : '') + line.slice(start, column - 1);
  const after =
    line.slice(column - 1, column + SHOWN_AFTER) + (line.length > column + SHOWN_AFTER ? '…' : '');
  return [`  ${before}${after}`, `  ${' '.repeat(before.length)}^`];
}

async function readProcedure(line: string, { plugin, set, house }: LineOptions): Promise<[Call, string]> {
  const [{ openCatalogue }, { readCall, writeCall }, { settingsOption }] = await Promise.all([
    import('../node/plugins.ts'),
    import('../systems/odds.ts'),
    import('./options.ts'),
  ]);
  const settings = settingsOption(set);
  const call = await readCall(await openCatalogue(plugin), line, { settings, houseRules: house });
  return [call, writeCall(call)];
}

async function readDepth(found: string | undefined): Promise<number | undefined> {
  if (found === undefined) return undefined;
  return (await import('./options.ts')).wholeOption('--depth', found, 0, GREATEST_DEPTH);
}

/** Answers a line that is either dice notation or a procedure with its arguments. */
export async function answerLine<Answer extends { warnings: Text[] }>(
  options: LineOptions,
  language: Language,
  answering: Answering<Answer>,
): Promise<ExitCode> {
  const line = options.expression.join(' ');
  const depth = await readDepth(options.depth);
  const finish = (answer: Answer, call?: string): ExitCode => {
    answering.show(answer, call);
    for (const warning of answer.warnings) warn(warning[language]);
    return EXIT.success;
  };

  if (namesProcedure(line)) {
    warnOfIdle('--depth', depth, language);
    const [call, written] = await readProcedure(line, options);
    return finish(await answering.procedure(call), written);
  }
  warnOfIdle('--set', options.set, language);
  warnOfIdle('--house', options.house, language);
  try {
    return finish(answering.dice(line, { depth }));
  } catch (error) {
    const [problem] = error instanceof InputError ? error.problems : [];
    const column = problem?.place.column;
    if (!problem || column === undefined) throw error;
    warn(...pointAt(line, column), COLUMN[language].replace('#', String(column)) + problem.message[language]);
    return EXIT.badInput;
  }
}

/** The first line of an answer. */
export function headingOf(meaning: Text, call: string | undefined, language: Language): string {
  const words = meaning[language];
  if (call === undefined) return words.replace(/^\(*./, (start) => start.toUpperCase());
  return `${call}${language === 'fr' ? ' :' : ':'} ${words}`;
}
