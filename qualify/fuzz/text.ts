import type { Random } from 'sandtable';
import { INHERITED, ODD_TEXTS, oddNumber, oneOf } from './chance.ts';

type Mutation = (text: string, random: Random) => string;

const MARKS = [
  ...Array.from(':-,;\t"\'[]{}<>#&*!|%@`\\\r\n\0\uFEFF\u00A0'),
  ...[
    '  ',
    ': ',
    '- ',
    '? ',
    '&a ',
    '*a',
    '<<: ',
    '!!binary ',
    '\n---\n',
    '~',
    '.nan',
    '.inf',
    'sep=|\n',
    '&#0;',
  ],
];
const WORDS = /\p{L}[\p{L}-]+/gu;
const NUMBERS = /\d+(\.\d+)?/g;
const LINES = /^.*\n/gm;

function spliced(text: string, at: number, length: number, put = ''): string {
  return text.slice(0, at) + put + text.slice(at + length);
}

/** Rewrites one match of a pattern, and may borrow another. */
function rewriting(
  pattern: RegExp,
  rewrite: (found: string, other: string, random: Random) => string,
): Mutation {
  return (text, random) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const [found, [other]] = [oneOf(random, matches), oneOf(random, matches)];
    return spliced(text, found.index, found[0].length, rewrite(found[0], other, random));
  };
}

const MUTATIONS: Mutation[] = [
  (text, random) => text.slice(0, random.below(text.length + 1)),
  (text, random) => spliced(text, random.below(text.length + 1), 1 + random.below(20)),
  (text, random) => spliced(text, random.below(text.length + 1), random.below(2), oneOf(random, MARKS)),
  rewriting(LINES, () => ''),
  rewriting(LINES, (line, other, random) =>
    oneOf(random, [line + line, other, other + line, `  ${line}`, line.trimStart()]),
  ),
  rewriting(NUMBERS, (number, _, random) => String(oddNumber(Number(number), random))),
  rewriting(NUMBERS, (number, other, random) =>
    oneOf(random, [other, String(oddNumber(Number(number), random))]),
  ),
  rewriting(WORDS, (_, other) => other),
  rewriting(WORDS, (_, __, random) => oneOf(random, ODD_TEXTS)),
  // An id is renamed wherever it stands, so that what names it still finds it.
  (text, random) => {
    const ids = [...text.matchAll(/(?:\bid"?: ?"?|^ {2}(?=\w+:))(\w+)/gm)].map(([, id]) => id!);
    if (ids.length === 0) return text;
    return text.replace(new RegExp(`\\b${oneOf(random, ids)}\\b`, 'g'), oneOf(random, INHERITED));
  },
];

export const mutateText: Mutation = (text, random) => oneOf(random, MUTATIONS)(text, random);

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.below(bytes.length + 1);
  if (random.below(4) === 0) return bytes.slice(0, at);
  // A zip file keeps its index at its end.
  const from = random.below(2) === 0 ? at : Math.max(0, bytes.length - random.below(600));
  const byte = oneOf(random, [0, 0xff, 0x7f, random.below(256)]);
  return Uint8Array.from(bytes).fill(byte, from, from + 1 + random.below(4));
}

/** As one program or another would save it. */
export function encoded(text: string, random: Random): Uint8Array {
  const ended = text.replace(/\r?\n/g, oneOf(random, ['\n', '\n', '\r\n']));
  const encoding = oneOf(random, ['utf8', 'utf8', 'utf8', 'utf16le', 'latin1'] as const);
  const unmarked = ended.replace(/^\uFEFF/, '');
  return Buffer.from(encoding === 'utf16le' ? `\uFEFF${unmarked}` : unmarked, encoding);
}
