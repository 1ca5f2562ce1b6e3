import type { Text } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { complaint } from '../messages.ts';
import { readYaml } from '../source.ts';
import { mention } from '../validate.ts';
import { ID_PATTERN, parseLength } from '../values.ts';
import { slip } from './messages.ts';
import { entriesIn, keysNamed, nameOf } from './names.ts';
import type { Cell, Column } from './sheet.ts';
import { choiceIn, folded, tidied, withNames } from './spelling.ts';

/** An empty cell's value is `undefined`. */
export type Reading = { value: unknown } | { problem: Text };

type ColumnOf<Kind extends Column['kind']> = Extract<Column, { kind: Kind }>;

export const LIST_SEPARATOR = /[,;|\n]/;

const YES = ['yes', 'y', 'oui', 'o', 'true', 'vrai', 'on', 'x', '1'];
const NO = ['no', 'n', 'non', 'false', 'faux', 'off', '0'];

const DASH = /^[-–—]$/;
/** `4`, `+4`, `−4`, `4.0`, `1 000`, or `4+` as a die's score. `1,000` could be either of two numbers, and is not one. */
const WHOLE = /^([+\-−]?)(\d+|\d{1,3}(?:\s\d{3})+)(?:[.,]00?)?\+?$/;
/** `200, 201`, `200 + 201`, `200/201` or `200 et 201`. */
const NUMBERS = /^\d+(?:\s*(?:[,;|/+&.\s-]|and|et)\s*\d+)*$/;
const LONGEST_NUMBERS = 200;

const mustBe = (kind: Text, text: string): Reading => ({
  problem: complaint('wrongKind', { kind, found: mention(text) }),
});

function within({ least, most }: { least: number; most: number }, value: number, found: string): Reading {
  if (value < least) return { problem: complaint('tooSmall', { limit: least, found }) };
  return value > most ? { problem: complaint('tooBig', { limit: most, found }) } : { value };
}

function readWhole(column: ColumnOf<'whole'>, text: string): Reading {
  const [, sign, digits] = WHOLE.exec(text) ?? [];
  if (digits === undefined) return mustBe(complaint('int'), text);
  const size = Number(digits.replace(/\s/g, ''));
  const value = sign === '' || sign === '+' ? size : 0 - size;
  return within(column, value, String(value));
}

function readChoice(column: ColumnOf<'choice'>, text: string): Reading {
  const value = choiceIn(column, text);
  if (value !== undefined) return { value };
  const refusal = complaint('notAChoice', { found: mention(text) });
  return { problem: withNames(refusal, text, Object.values(column.choices)) };
}

/** A number is taken as it is, so that a card may name another that is yet to be written. */
function readReference(column: ColumnOf<'reference' | 'references'>, name: string, pack: object): Reading {
  const entries = entriesIn(pack, column.to);
  const keys = /^\d+$/.test(name) ? [name] : keysNamed(entries, name);
  if (keys.length === 1) return { value: /^\d+$/.test(keys[0]!) ? Number(keys[0]) : keys[0] };
  if (keys.length > 1) return { problem: slip('sameName', { name, keys: keys.slice(0, 10).join(', ') }) };
  const unknown =
    column.to === 'abilities'
      ? complaint('unknownAbility', { name })
      : slip('unknownEntry', { name, column: column.name });
  const names = Object.entries(entries).map(([key, entry]) => nameOf(key, entry));
  return { problem: withNames(unknown, name, names) };
}

function namesIn(text: string, to: string, pack: object): string[] {
  if (text.length < LONGEST_NUMBERS && NUMBERS.test(text)) return text.match(/\d+/g)!;
  const names = text.split(LIST_SEPARATOR).map(tidied).filter(Boolean);
  const isKnown = (name: string): boolean => keysNamed(entriesIn(pack, to), name).length > 0;
  return !names.every(isKnown) && isKnown(text) ? [text] : names;
}

function readReferences(column: ColumnOf<'references'>, text: string, pack: object): Reading {
  const names = namesIn(text, column.to, pack);
  if (names.length > column.most) {
    return {
      problem: complaint('tooMany', { limit: column.most, unit: complaint('item'), found: names.length }),
    };
  }
  const readings = names.map((name) => readReference(column, name, pack));
  const value = readings.flatMap((reading) => ('value' in reading ? [reading.value] : []));
  return readings.find((reading) => 'problem' in reading) ?? { value };
}

function readNested(text: string): Reading {
  try {
    const { data, problems = [] } = readYaml('', `value:\n${text.replace(/^/gm, '  ')}`);
    return problems[0] ? { problem: problems[0].message } : { value: data.value ?? undefined };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problems[0]!.message };
    throw error;
  }
}

/** A cell's value, as a pack's YAML would give it. `pack` is where the names in it are looked up. */
export function readCell(column: Column, cell: Cell, pack: object): Reading {
  if (typeof cell !== 'string') return { problem: cell.flaw };
  const text = tidied(cell);
  if (text === '' || (DASH.test(text) && !(column.kind === 'text' && column.required)))
    return { value: undefined };
  switch (column.kind) {
    case 'text':
    case 'notation':
      return { value: text };
    case 'id':
      return ID_PATTERN.test(text)
        ? { value: text }
        : { problem: complaint('badId', { found: mention(text) }) };
    case 'whole':
      return readWhole(column, text);
    case 'length': {
      const length = parseLength(text, column.unit);
      if (length === undefined) return { problem: complaint('badLength', { found: mention(text) }) };
      return within(column, length, text);
    }
    case 'switch':
      if (YES.includes(folded(text))) return { value: true };
      return NO.includes(folded(text)) ? { value: false } : mustBe(slip('yesOrNo'), text);
    case 'choice':
      return readChoice(column, text);
    case 'reference':
      return readReference(column, text, pack);
    case 'references':
      return readReferences(column, text, pack);
    case 'nested':
      return readNested(text);
  }
}
