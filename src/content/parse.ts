import { parseEvents, YAMLException, type Event } from 'js-yaml';
import type { Text } from '../text/language.ts';
import { InputError, type Place } from '../text/problem.ts';
import { LIMITS } from './limits.ts';
import { complaint } from './messages.ts';

/** The parser counts a few levels that are not nesting, so it only guards its own stack. */
const DEEPEST_STACK = 2 * LIMITS.nesting;

export interface Parsed {
  text: string;
  events: Event[];
  placeAt: (offset: number) => Place;
}

export type PlaceOf = (line: number, column: number) => Place;

/** The parser's reasons are in English, and are not for people who have never heard of a scalar. */
const SLIPS = [
  [/^tab /, 'tabIndent'],
  [/deficient|unexpected end/, 'unclosed'],
  [/comma|found ','/, 'badComma'],
  [/escape|hexadecimal|code point/, 'badEscape'],
  [/printable|null byte|JSON character/, 'unprintable'],
  [/mapping key|block mapping|separator is expected/, 'noColon'],
  [/tag |alias|anchor|line break|block scalar|repeat of/, 'specialStart'],
] as const;

function explain(reason: string): Text {
  if (reason.includes('maxDepth')) return complaint('tooDeep', { most: LIMITS.nesting });
  return complaint(SLIPS.find(([pattern]) => pattern.test(reason))?.[1] ?? 'badLayout');
}

function placer(text: string, placeOf: PlaceOf): (offset: number) => Place {
  const starts = [0];
  return (offset) => {
    for (let last = starts.at(-1)!; last <= offset; last = starts.at(-1)!)
      starts.push(text.indexOf('\n', last) + 1 || Infinity);
    const line = starts.findLastIndex((start) => start <= offset);
    return placeOf(line + 1, offset - starts[line]! + 1);
  };
}

/** Some slips are only noticed on the next line that holds anything. */
function offsetOf({ reason, mark }: YAMLException, text: string): number {
  const noticed = mark?.position ?? 0;
  const lineStart = text.lastIndexOf('\n', noticed - 1) + 1;
  const isLate =
    /deficient|multiline key/.test(reason) || (reason.includes('separator') && text[noticed] === ':');
  if (reason.includes('unexpected end')) return text.slice(0, noticed).trimEnd().length;
  return isLate ? text.slice(0, lineStart).trimEnd().length : noticed;
}

/** Stops at the first slip in the syntax, since any after it are mostly echoes. */
export function parseYaml(text: string, placeOf: PlaceOf, isRetry = false): Parsed {
  const placeAt = placer(text, placeOf);
  try {
    return { text, events: parseEvents(text, { maxDepth: DEEPEST_STACK }), placeAt };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // People line a closing bracket up with its key, where YAML wants it further in.
    if (!isRetry && /^[\]}]/.test(text.slice(error.mark?.position)))
      return parseYaml(text.replace(/^ *(?=[\]}])/gm, '$&  '), placeOf, true);
    throw InputError.of(explain(error.reason), placeAt(offsetOf(error, text)));
  }
}
