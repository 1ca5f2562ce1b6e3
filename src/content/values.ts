import { z } from 'zod';
import { CENTIMETRE, INCH, MILLIMETRE, type Length } from '../field/length.ts';
import type { Text } from '../text/language.ts';
import { annotated } from './annotations.ts';
import { complaint } from './messages.ts';
import { isData } from './source.ts';
import { mention } from './validate.ts';

/** Adds a problem of our own wording to a schema's. */
export function objectTo(context: z.core.ParsePayload, text: Text): never {
  context.issues.push({ code: 'custom', input: context.value, params: { text } });
  return z.NEVER;
}

export function matching(pattern: RegExp, explain: (found: Text) => Text): z.ZodString {
  const schema = z.string().check((context) => {
    if (!pattern.test(context.value)) objectTo(context, explain(mention(context.value)));
  });
  return annotated(schema, { writtenAs: () => z.string().regex(pattern) });
}

export const ID_PATTERN = /^[a-zA-Z][a-zA-Z0-9-]{0,59}$/;

export const idSchema = matching(ID_PATTERN, (found) => complaint('badId', { found }));

export const colourSchema = matching(/^#[0-9a-fA-F]{6}$/, (found) => complaint('badColour', { found }));

/** A whole number, in quotes or not. */
export function whole(least: number, most: number): z.ZodType<number> {
  const numeric = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*[+-]?\d+([.,]\d+)?\s*$/.test(value)
      ? Number(value.replace(',', '.'))
      : value;
  return z.preprocess(numeric, z.number().int().min(least).max(most));
}

/** One of some words, in any letter case. */
export function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const spelled = (value: unknown): unknown =>
    (typeof value === 'string' &&
      words.find((known) => known.toLowerCase() === value.trim().toLowerCase())) ||
    value;
  return z.preprocess(spelled, z.enum(words));
}

const sentence = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().normalize().min(1).max(2000),
);

const wordingSchema: z.ZodType<Text> = z.preprocess(
  (value, context) => {
    if (isData(value)) return value;
    if (typeof value === 'string' || typeof value === 'number') return { en: value };
    const kind = complaint('string');
    return objectTo(
      context,
      complaint(value === undefined ? 'missing' : 'wrongKind', { kind, found: mention(value) }),
    );
  },
  z.strictObject({ en: sentence.optional(), fr: sentence.optional() }).transform(({ en, fr }, context) => {
    const either = en ?? fr;
    if (either === undefined) return objectTo(context, complaint('missing', { kind: complaint('string') }));
    return { en: en ?? either, fr: fr ?? either };
  }),
);

/** Plain text, or `{ en, fr }`. A language that is left out reads as the other. */
export const textSchema = annotated(wordingSchema, {
  writtenAs: () =>
    z.union([z.string(), z.number(), z.strictObject({ en: z.string(), fr: z.string() }).partial()]),
});

const UNITS: readonly [RegExp, Length][] = [
  [/^("|''|″|”|in|inch|inches|po|pouces?)$/i, INCH],
  [/^cm$/i, CENTIMETRE],
  [/^mm$/i, MILLIMETRE],
];

/** `4`, `4"`, `4 in` or `7,5 cm`, as a number of a system's own unit. */
export function parseLength(written: string, unit: Length): number | undefined {
  const [, digits, name = ''] = /^(-?\d+(?:[.,]\d+)?)\s*([^\s\d]*)$/.exec(written.trim()) ?? [];
  const given = name === '' ? unit : UNITS.find(([pattern]) => pattern.test(name))?.[1];
  if (digits === undefined || given === undefined) return undefined;
  return (Number(digits.replace(',', '.')) * given) / unit;
}

export function lengthSchema(unit: Length, least: number, most: number): z.ZodType<number> {
  const number = z.number().min(least).max(most);
  const schema = z.preprocess((value, context) => {
    if (typeof value !== 'string') return value;
    return parseLength(value, unit) ?? objectTo(context, complaint('badLength', { found: mention(value) }));
  }, number);
  return annotated(schema, { writtenAs: () => z.union([number, z.string().regex(/^-?\d/)]) });
}

export const flagSchema = z.boolean().default(false);

/** Some entries of another table, such as a unit's abilities. */
export function idsSchema(most: number): z.ZodType<string[]> {
  return z.array(idSchema).max(most).default([]);
}

/** One of a pack's tables. */
export function byId<Entry>(entry: z.ZodType<Entry>): z.ZodType<Record<string, Entry>> {
  return z.record(idSchema, entry).default({});
}
