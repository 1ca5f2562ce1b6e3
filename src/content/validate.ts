import type { z } from 'zod';
import type { Text } from '../text/language.ts';
import { InputError, type Place } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { MOST_PROBLEMS } from './limits.ts';
import { complaint } from './messages.ts';
import type { Path } from './source.ts';

/** Notes something wrong with the value at a path. */
export type Report = (path: Path, message: Text) => void;

const LONGEST_QUOTE = 40;

/** A user's value, as an error message mentions it. */
export function mention(value: unknown): Text {
  if (value === null || value === undefined) return complaint('nothing');
  if (typeof value === 'object') return complaint(Array.isArray(value) ? 'array' : 'object');
  const text = typeof value === 'string' ? value : (value as number | boolean).toString();
  return complaint('quoted', {
    value: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
  });
}

function kindOf(expected: string): Text {
  if (expected === 'number' || expected === 'int' || expected === 'string' || expected === 'boolean') {
    return complaint(expected);
  }
  return complaint(expected === 'array' || expected === 'tuple' ? 'array' : 'object');
}

function explainLimit(input: unknown, limit: number, small: boolean): Text {
  if (typeof input === 'string' || Array.isArray(input)) {
    const unit = complaint(typeof input === 'string' ? 'character' : 'item');
    return complaint(small ? 'tooFew' : 'tooMany', { limit, unit, found: input.length });
  }
  return complaint(small ? 'tooSmall' : 'tooBig', { limit, found: String(input) });
}

function explainChoice(input: unknown, choices: readonly string[]): Text {
  if (input === undefined)
    return complaint('missing', { kind: complaint('oneOf', { choices: choices.join(', ') }) });
  const typed = typeof input === 'string' ? input : '';
  return withSuggestion(complaint('notAChoice', { found: mention(input) }), typed, choices);
}

function explain(issue: z.core.$ZodIssue): Text {
  switch (issue.code) {
    case 'invalid_type': {
      const kind = kindOf(issue.expected);
      if (issue.input === undefined) return complaint('missing', { kind });
      return complaint('wrongKind', { kind, found: mention(issue.input) });
    }
    case 'invalid_value':
      return explainChoice(issue.input, issue.values.map(String));
    case 'too_small':
      return explainLimit(issue.input, Number(issue.minimum), true);
    case 'too_big':
      return explainLimit(issue.input, Number(issue.maximum), false);
    case 'invalid_key':
      return explain(issue.issues[0]!);
    case 'custom':
      return (issue.params?.text as Text | undefined) ?? complaint('invalid');
    default:
      return complaint('invalid');
  }
}

/** Something wrong with the value at a path, before its place is looked up. */
export interface Finding {
  path: Path;
  message: Text;
}

class Enough extends Error {}

/** Runs a check until it ends, or has reported as many problems as anyone would read. */
export function findingsOf(check: (report: Report) => void): Finding[] {
  const findings: Finding[] = [];
  try {
    check((path, message) => {
      if (findings.push({ path, message }) === MOST_PROBLEMS) throw new Enough();
    });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return findings;
}

function refusal(findings: readonly Finding[], placeOf: (path: Path) => Place): InputError {
  return new InputError(findings.map(({ path, message }) => ({ place: placeOf(path), message })));
}

/** Gathers every problem that a check reports, and throws them together. */
export function checked(placeOf: (path: Path) => Place, check: (report: Report) => void): void {
  const findings = findingsOf(check);
  if (findings.length > 0) throw refusal(findings, placeOf);
}

export function parsedBy<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
): { value: Value } | { findings: Finding[] } {
  const parsed = schema.safeParse(data, {
    reportInput: true,
    // Only here can the schema that found an unknown key be asked for the known ones.
    error: ({ code, inst }) =>
      code === 'unrecognized_keys' ? Object.keys((inst as Partial<z.ZodObject>).shape ?? {}).join() : '',
  });
  if (parsed.success) return { value: parsed.data };
  const findings = findingsOf((report) => {
    for (const issue of parsed.error.issues) {
      if (issue.code !== 'unrecognized_keys') report(issue.path, explain(issue));
      else {
        const known = issue.message.split(',').filter(Boolean);
        for (const key of issue.keys) {
          report([...issue.path, key], withSuggestion(complaint('unknownKey', { key }), key, known));
        }
      }
    }
  });
  return { findings };
}

/** Reads data by a schema, or throws every problem with its place, in both languages. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
  placeOf: (path: Path) => Place,
): Value {
  const parsed = parsedBy(schema, data);
  if ('value' in parsed) return parsed.value;
  throw refusal(parsed.findings, placeOf);
}

/** Waits for every reading, and throws the problems of all that failed. */
export async function allOrProblems<Value>(readings: readonly Promise<Value>[]): Promise<Value[]> {
  const settled = await Promise.allSettled(readings);
  const problems = settled.flatMap((one) => {
    if (one.status === 'fulfilled') return [];
    if (one.reason instanceof InputError) return one.reason.problems;
    throw one.reason;
  });
  if (problems.length > 0) throw new InputError(problems.slice(0, MOST_PROBLEMS));
  return Promise.all(readings);
}
