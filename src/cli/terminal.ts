import { describeProblem, type Problem } from '../text/problem.ts';
import type { Language } from '../text/language.ts';

export const EXIT = { success: 0, failure: 1, badInput: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Control codes, and the marks that turn text round. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** Those of them that JSON does not escape by itself. */
const UNPRINTABLE_IN_JSON = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Users' text reaches the terminal only through here, so that it cannot command it or forge a line. */
function printable(line: string): string {
  return line.replace(/[\t\n]/g, ' ').replace(UNPRINTABLE, '\ufffd');
}

const asText = (lines: readonly string[]): string => lines.map((line) => `${printable(line)}\n`).join('');

export function print(lines: readonly string[]): void {
  process.stdout.write(asText(lines));
}

export function warn(...lines: readonly string[]): void {
  process.stderr.write(asText(lines));
}

export function warnOf(problems: readonly Problem[], language: Language): void {
  for (const problem of problems) warn(describeProblem(problem, language));
}

export function printJson(value: unknown): void {
  const escape = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // Odds can run to many megabytes, so the text is not taken apart into lines.
  process.stdout.write(JSON.stringify(value, null, 2).replace(UNPRINTABLE_IN_JSON, escape));
  process.stdout.write('\n');
}

/** Indented rows in aligned columns. Those listed in `right` are set flush right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number): string =>
    right.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
