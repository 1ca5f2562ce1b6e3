import type { Text } from '../../text/language.ts';
import { expected, REFUSALS, refuse, WARNINGS } from './messages.ts';
import { LARGEST_NUMBER, LONGEST_EXPRESSION, type Comparison } from './syntax.ts';

/** What a word processor makes of the signs. */
const TYPESET: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '≥': '>=',
  '≤': '<=',
  '≠': '<>',
};

/** The longer spellings come first. */
const COMPARISONS: readonly (readonly [string, Comparison])[] = [
  ['<=', '<='],
  ['>=', '>='],
  ['<>', '<>'],
  ['!=', '<>'],
  ['==', '='],
  ['<', '<'],
  ['>', '>'],
  ['=', '='],
];

/** Reads an expression without its spaces and capitals, and knows where each character was typed. */
export class Scanner {
  readonly warnings: Text[] = [];
  position = 0;
  private readonly typed: string;
  private readonly text: string = '';
  private readonly columns: number[] = [];

  constructor(typed: string) {
    if (typed.length > LONGEST_EXPRESSION) refuse(REFUSALS.tooLong, LONGEST_EXPRESSION + 1);
    this.typed = typed;
    for (let index = 0; index < typed.length; index++) {
      const character = typed[index]!;
      this.text += TYPESET[character] ?? character.trim().toLowerCase();
      while (this.columns.length < this.text.length) this.columns.push(index + 1);
    }
  }

  get column(): number {
    return this.columns[this.position] ?? this.typed.trimEnd().length + 1;
  }

  get atEnd(): boolean {
    return this.position === this.text.length;
  }

  since(start: number): string {
    return this.text.slice(start, this.position);
  }

  sees(word: string): boolean {
    return this.text.startsWith(word, this.position);
  }

  take(word: string): boolean {
    const seen = this.sees(word);
    if (seen) this.position += word.length;
    return seen;
  }

  comparison(): Comparison | undefined {
    return COMPARISONS.find((spelling) => this.take(spelling[0]))?.[1];
  }

  number(): number | undefined {
    const { position: start, column } = this;
    while (this.text.charAt(this.position) >= '0' && this.text.charAt(this.position) <= '9') this.position++;
    const digits = this.since(start);
    if (digits === '') return undefined;
    if (!this.typed.startsWith(digits, column - 1)) this.warnings.push(WARNINGS.joined(digits));
    return Number(digits) > LARGEST_NUMBER ? refuse(REFUSALS.largeNumber, column) : Number(digits);
  }

  signedNumber(wanted: Text): number {
    const isNegative = !this.take('+') && this.take('-');
    const size = this.number() ?? this.fail(wanted);
    return isNegative ? 0 - size : size;
  }

  fail(wanted: Text): never {
    const found = this.atEnd ? undefined : String.fromCodePoint(this.typed.codePointAt(this.column - 1)!);
    refuse(expected(wanted, found), this.column);
  }
}
