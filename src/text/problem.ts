import type { Language, Text } from './language.ts';

export interface Place {
  file?: string;
  line?: number;
  column?: number;
  /** In a spreadsheet, where `row` and `column` count from 1 and `heading` is the column's as it is written there. */
  sheet?: string;
  row?: number;
  heading?: string;
  /** The way down to the value, such as `cards.201.melee`. */
  path?: string;
}

/** One thing wrong with what a user gave us: where it is, and what to do about it. */
export interface Problem {
  place: Place;
  message: Text;
}

const CELL_WORDS = {
  en: { sheet: 'sheet', row: 'row', column: 'column' },
  fr: { sheet: 'feuille', row: 'ligne', column: 'colonne' },
};

/** A, B… Z, AA, as a spreadsheet letters them. */
function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + last : last;
}

export function describePlace(place: Place, language: Language): string {
  const { file, line, column, sheet, row, heading, path } = place;
  if (sheet === undefined && row === undefined) {
    const position = [file, line, column].filter((part) => part !== undefined).join(':');
    return [position, path].filter(Boolean).join(': ');
  }
  const words = CELL_WORDS[language];
  const cell = [
    sheet && `${words.sheet} ${sheet}`,
    row && `${words.row} ${row}`,
    column && `${words.column} ${columnLetters(column)}${heading ? ` (${heading})` : ''}`,
  ];
  return [file, cell.filter(Boolean).join(', '), !heading && path].filter(Boolean).join(': ');
}

export function describeProblem({ place, message }: Problem, language: Language): string {
  return [describePlace(place, language), message[language]].filter(Boolean).join(': ');
}

/** Bad input, as opposed to a fault of ours. It carries every problem that was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map((problem) => describeProblem(problem, 'en')).join('\n'));
    this.problems = problems;
  }

  static of(message: Text, place: Place = {}): InputError {
    return new InputError([{ place, message }]);
  }
}
