import { z } from 'zod';
import type { Text } from '../../../../text/language.ts';

/** A number is kept as it was typed, so that a slip can be shown and mended. */
export const typedSchema = z.string();

/** Wording that may still be blank. */
export const wordingSchema = z.object({ en: z.string(), fr: z.string() });

export const BLANK: Text = { en: '', fr: '' };

/** `undefined` for a blank, and `NaN` for anything but a whole number. */
export function numberIn(typed: string): number | undefined {
  const text = typed.trim().replace(/^[−–]/, '-');
  if (text === '') return undefined;
  // Adding zero turns −0, which a save cannot hold, into 0.
  return /^[+-]?\d+$/.test(text) ? Number(text) + 0 : NaN;
}

export function withOtherSign(typed: string): string {
  const digits = typed.trim().replace(/^[-+−–]/, '');
  return /^\s*[-−–]/.test(typed) ? digits : `-${digits}`;
}

export function typedFrom(value: number | null | undefined): string {
  return String(value ?? '');
}

export function wordingIn(text: Text): Text | undefined {
  return text.en.trim() === '' ? undefined : text;
}

/** What is left blank is left out, as a pack or an entry would have it. */
export function filled<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
