import { namesProcedure } from '../../dice/notation/index.ts';

export const MOST_LINES = 8;
export const VARIABLE = 'N';

/** One line of the box: `Knights: Nd6cs>=5`. */
export interface Line {
  /** Its place among all the lines of the box, blank ones included. */
  row: number;
  /** What stands before the colon, if anything does. */
  name: string;
  body: string;
  isProcedure: boolean;
  varies: boolean;
}

/** The n of a word is not N. A word has a letter that notation never uses, or is “on”. */
const FOREIGN = '[abegijmpqt-zà-ÿ]';
const IN_NOTATION = new RegExp(`(?<!\\d|\\bo|${FOREIGN}[a-z]*)n(?!\\d|[a-z]*${FOREIGN})`, 'gi');
const IN_PROCEDURE = /(?<=[=,] ?|[\dN]k)N(?=$|[\s,]|k[\dN])/g;

function variableIn({ isProcedure }: Pick<Line, 'isProcedure'>): RegExp {
  return isProcedure ? IN_PROCEDURE : IN_NOTATION;
}

export function linesOf(text: string): Line[] {
  return text.split('\n').flatMap((typed, row) => {
    const colon = typed.lastIndexOf(':');
    const body = typed.slice(colon + 1).trim();
    if (body === '') return [];
    const isProcedure = namesProcedure(body.replaceAll(VARIABLE, '1'));
    const varies = body.search(variableIn({ isProcedure })) >= 0;
    return { row, name: typed.slice(0, Math.max(0, colon)).trim(), body, isProcedure, varies };
  });
}

export function withBody(text: string, { row, name }: Line, body: string): string {
  return text
    .split('\n')
    .with(row, name ? `${name}: ${body}` : body)
    .join('\n');
}

/** The line's body with a number for N. */
export function bodyAt(line: Line, value: number): string {
  return line.body.replace(variableIn(line), String(value));
}

/** The column as typed of a column in `bodyAt`, where the number may be longer than N. */
export function typedColumn(line: Line, value: number, column: number): number {
  const longer = String(value).length - 1;
  let typed = column;
  for (const { index } of line.body.matchAll(variableIn(line))) {
    if (typed > index + 1) typed = Math.max(index + 1, typed - longer);
  }
  return typed;
}

export function titleOf(line: Line, value: number): string {
  return `${line.name || line.body}${line.varies ? ` (${VARIABLE}\u00a0=\u00a0${value})` : ''}`;
}

/** A procedure's line, taken apart. It is written as the command takes it. */
export interface Call {
  /** `attrition.hits`. */
  procedure: string;
  /** `icons=4,3,2`, and any other word, for the procedure to read or refuse. */
  words: string[];
  settings: Record<string, string>;
  houseRules: string[];
}

export function pairOf(word: string): [string, string] {
  const [name = '', ...value] = word.split('=');
  return [name, value.join('=')];
}

export function readCall(body: string): Call {
  const [procedure = '', ...rest] = body
    .replace(/\s+=\s*/g, '=')
    .replace(/\s*,\s*(?=[\dN])/g, ',')
    .split(/\s+/);
  const words: string[] = [];
  const settings: [string, string][] = [];
  const houseRules: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--set' && rest.length > 0) settings.push(pairOf(rest.shift()!));
    else if (word === '--house' && rest.length > 0) houseRules.push(rest.shift()!);
    else words.push(word);
  }
  return { procedure, words, settings: Object.fromEntries(settings), houseRules };
}

export function writeCall({ procedure, words, settings, houseRules }: Call): string {
  return [
    procedure,
    ...words,
    ...houseRules.map((id) => `--house ${id}`),
    ...Object.entries(settings).map(([name, value]) => `--set ${name}=${value}`),
  ].join(' ');
}

export function isOn(typed: string): boolean {
  return /^(true|on)$/i.test(typed);
}
